import { type Asked, dealNext, type Prompt, promptOf } from "../../questions/dealing.js";
import type { Deck, Question } from "../../questions/deck.js";

/** A question that has been dealt, and its index in the deck. */
export interface Dealt {
  readonly index: number;
  readonly prompt: Prompt;
}

/** A game's deck, and what has been asked from it. It holds the keys, so only prompts and markings may leave it. */
export class Dealer {
  readonly deck: Deck;
  readonly #seed: string;
  readonly #past: Asked[] = [];
  #lastDealt = 0;

  /** The seed must be secret, or a player could work out which question comes next. */
  constructor(deck: Deck, seed: string) {
    this.deck = deck;
    this.#seed = seed;
  }

  /** The question that was dealt last. */
  get current(): Question {
    return this.#questionAt(this.#lastDealt);
  }

  /** The seat's next question. This changes nothing: `noteDealt` follows once it is stored. */
  next(seat: number): Dealt {
    const index = dealNext(this.deck.questions.length, this.#seed, this.#past, seat);
    return { index, prompt: promptOf(this.#questionAt(index), this.#seed, this.#past.length) };
  }

  noteDealt(index: number): void {
    this.#questionAt(index);
    this.#lastDealt = index;
  }

  noteAnswer(seat: number, right: boolean): void {
    this.#past.push({ seat, question: this.#lastDealt, right });
  }

  #questionAt(index: number): Question {
    const question = this.deck.questions[index];
    if (question) return question;
    throw new Error(`The deck has no question ${index}.`);
  }
}
