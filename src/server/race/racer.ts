import { cachedStep } from "../../engine/cache/cached-step.js";
import type { Dice } from "../../engine/dice/dice.js";
import { Game } from "../../engine/game/game.js";
import { setupAndStateOf } from "../../engine/game/internals.js";
import type { Proof } from "../../engine/record/proof.js";
import type { Input } from "../../engine/turn/input.js";
import type { Move } from "../../engine/turn/move.js";
import type { Ruleset } from "../../engine/turn/ruleset.js";
import type { Pending } from "../../engine/turn/state.js";
import type { Step } from "../../engine/turn/step.js";
import type { RacePlayer } from "../../protocol/race-wire.js";
import type { Deck } from "../../questions/deck.js";
import type { Answer } from "../../questions/marking.js";
import { Dealer, type Dealt } from "../game/dealer.js";
import { diceOf } from "../game/dice.js";

/** A question that one player was dealt. */
export interface RacersQuestion extends Dealt, Pending {
  answered?: { readonly answer: Answer; readonly right: boolean };
}

/** What all of a race's players have in common. */
export interface SharedSetup extends Pick<Proof, "commitment" | "secret"> {
  readonly ruleset: Ruleset;
  readonly deck: Deck | undefined;
}

/** One player of a race, with a game, dice and a deal of their own. Only `RaceRoom.apply` changes it. */
export class Racer {
  readonly id: string;
  readonly picture: string | undefined;
  readonly game: Game;
  readonly dealer: Dealer | null;
  /** By the number of their roll. */
  readonly questions = new Map<number, RacersQuestion>();
  readonly moves: Move[] = [];
  name: string;
  nameNumber: RacePlayer["nameNumber"];
  tokenHash: string;
  /** Undefined for a player who was carried over from an earlier race, until their device sends some. */
  entropy: string | undefined;
  place: number | null = null;
  isSeatOpen = false;
  lastJump: RacePlayer["lastJump"];
  readonly #shared: SharedSetup;
  #dice: Dice | undefined;

  constructor(shared: SharedSetup, player: Pick<Racer, "id" | "name" | "picture" | "tokenHash" | "entropy">) {
    this.id = player.id;
    this.name = player.name;
    this.picture = player.picture;
    this.tokenHash = player.tokenHash;
    this.entropy = player.entropy;
    this.#shared = shared;
    const { ruleset, deck, secret } = shared;
    this.game = new Game({ board: ruleset.board, rules: ruleset.rules, players: [player.name] });
    this.game.start();
    this.dealer = deck ? new Dealer(deck, `${player.id}/${secret}`) : null;
  }

  /** Must not be sent anywhere until the race has ended. The stream keeps equal entropies from giving equal dice. */
  get proof(): Proof {
    const { commitment, secret } = this.#shared;
    return { commitment, secret, entropy: [this.entropy ?? ""], stream: this.id };
  }

  get square(): number {
    return this.moves.at(-1)?.to ?? this.#shared.ruleset.rules.start;
  }

  /** The question that waits for an answer, if there is one. */
  get dueQuestion(): RacersQuestion | undefined {
    return this.game.question ? this.questions.get(this.moves.length) : undefined;
  }

  nextFaces(): readonly number[] {
    return (this.#dice ?? diceOf(this.proof)).roll(this.#shared.ruleset.dice, this.moves.length);
  }

  /** What an input would lead to. It changes nothing. */
  preview(input: Input): Step {
    const { setup, state } = setupAndStateOf(this.game);
    return cachedStep(setup, state, input);
  }

  /** `dealt` is the index in the deck of the roll's question, if it has one. */
  roll(faces: readonly number[], dealt: number | undefined): void {
    // The first roll fixes the entropy.
    this.entropy ??= "";
    this.#dice ??= diceOf(this.proof);
    this.#note(this.game.roll(faces));
    const { question } = this.game;
    if (question && this.dealer)
      this.questions.set(this.moves.length, { ...question, ...this.dealer.noteDealt(dealt) });
  }

  answer(answer: Answer, right: boolean): void {
    const question = this.dueQuestion;
    if (!question) throw new Error("No answer is due.");
    question.answered = { answer, right };
    this.dealer?.noteAnswer(0, right);
    this.#note(this.game.answer(right));
  }

  #note(move: Move | null): void {
    if (!move) return;
    this.moves.push(move);
    const jump = move.hops.findLast(({ type }) => type === "snake" || type === "ladder");
    if (jump) this.lastJump = { roll: move.index, from: jump.from, to: jump.to };
  }
}
