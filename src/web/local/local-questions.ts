import type { Game } from "../../engine/game/game.js";
import { type Keyboard, keyboardFor } from "../../questions/keyboard.js";
import { type Answer, mark } from "../../questions/marking.js";
import {
  type DueQuestion,
  dueQuestion,
  type Quiz,
  type QuizResult,
  quizResults,
  withAnswer,
} from "../../questions/quiz.js";
import type { CardContent } from "../questions/question-card.js";

/** The question that was answered last, whose marking may still be on the screen. */
interface Answered {
  readonly due: DueQuestion;
  readonly dice: readonly number[];
  readonly given: Answer;
  readonly right: boolean;
}

/**
 * Deals and marks the questions of a game on one screen. An answer goes to the game at once, and so is stored before
 * its marking shows: a reload gives no second try.
 */
export class LocalQuestions {
  readonly #game: Game;
  readonly #keyboards: readonly Keyboard[];
  readonly #onRewound: () => void;
  #quiz: Quiz | undefined;
  #answered: Answered | undefined;

  /** `onRewound` is called when overruling has put the game back at its question, which the screen should not animate. */
  constructor(game: Game, quiz: Quiz | undefined, onRewound: () => void) {
    this.#game = game;
    this.#quiz = quiz;
    this.#keyboards = quiz?.decks.map(keyboardFor) ?? [];
    this.#onRewound = onRewound;
  }

  get quiz(): Quiz | undefined {
    return this.#quiz;
  }

  cardFor(roll: number): CardContent | undefined {
    const { question, currentPlayer, moves } = this.#game;
    if (!question || !currentPlayer || roll !== moves.length) return this.#markedCard(roll);
    const due = this.#quiz && dueQuestion(this.#quiz, moves, currentPlayer.seat);
    const onAnswer = (given: Answer): void => {
      // A second key can come before the card is drawn again.
      if (this.#game.question !== question) return;
      this.#answered = undefined;
      if (due) this.#answer({ due, dice: question.dice, given, right: mark(due.question, given).right });
      else this.#game.answer(given === true);
    };
    const keyboard = this.#keyboards[this.#quiz?.deckOfSeat[currentPlayer.seat] ?? -1];
    return { prompt: due?.prompt, keyboard, onAnswer };
  }

  /** Bots are dealt no questions, even where their seat has a deck. */
  results(): QuizResult[] | undefined {
    const { players, moves } = this.#game;
    return this.#quiz && quizResults(this.#quiz, moves).filter(({ seat }) => !players[seat]?.bot);
  }

  #markedCard(roll: number): CardContent | undefined {
    const answered = this.#answered;
    if (answered?.due.roll !== roll) return undefined;
    const { due, given, right } = answered;
    const marking = { ...mark(due.question, given), right };
    return { prompt: due.prompt, marked: { marking, given }, onOverrule: () => this.#overrule(answered) };
  }

  #answer(answered: Answered): void {
    const { due, given, right } = answered;
    this.#answered = answered;
    this.#quiz &&= withAnswer(this.#quiz, due, right, typeof given === "string" ? given : undefined);
    this.#game.answer(right);
  }

  #overrule(answered: Answered): void {
    this.#game.undo();
    this.#game.roll(answered.dice);
    this.#onRewound();
    this.#answer({ ...answered, right: !answered.right });
  }
}
