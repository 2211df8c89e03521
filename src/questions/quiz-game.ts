import type { Game } from "../engine/game/game.js";
import type { Move } from "../engine/turn/move.js";
import { type Answer, type Marking, mark } from "./marking.js";
import { type DueQuestion, dueQuestion, type Quiz, withAnswer } from "./quiz.js";

export interface MarkedAnswer {
  /** Which roll of the game asked it, from 0. */
  readonly roll: number;
  readonly dice: readonly number[];
  /** Null where there is no deck, and people ask their own questions. */
  readonly due: DueQuestion | null;
  readonly given: Answer;
  readonly marking: Marking;
}

/**
 * Keeps a game and its quiz in step. An answer goes to both at once, so it is saved before its marking is shown, and
 * opening the game again gives no second try.
 */
export class QuizGame {
  readonly game: Game;
  #quiz: Quiz | undefined;
  #lastMarked: MarkedAnswer | null = null;

  constructor(game: Game, quiz: Quiz | undefined) {
    this.game = game;
    this.#quiz = quiz;
  }

  get quiz(): Quiz | undefined {
    return this.#quiz;
  }

  /** It is set before the game hears the answer, so the game's listeners can read it. */
  get lastMarked(): MarkedAnswer | null {
    return this.#lastMarked;
  }

  /** Null if no question is due, or if it is a bot's, or the player has no deck. */
  get due(): DueQuestion | null {
    const { question, currentPlayer } = this.game;
    if (!this.#quiz || !question || !currentPlayer || currentPlayer.bot) return null;
    return dueQuestion(this.#quiz, this.game.moves, currentPlayer.seat);
  }

  /** Marks an answer, and plays it. With no deck, only `true` is right. */
  answer(given: Answer): MarkedAnswer {
    const { due, game } = this;
    const marking = mark(due?.question ?? { text: "" }, given);
    const marked = { roll: game.moves.length, dice: game.question?.dice ?? [], due, given, marking };
    this.#lastMarked = marked;
    this.#play(due, marking.right, given);
    return marked;
  }

  /** Plays an answer that is only known to be right or wrong. Returns null if a choice is now due. */
  judge(right: boolean): Move | null {
    return this.#play(this.due, right, right);
  }

  /**
   * Plays an answer again with the opposite marking, and takes back whatever came after it. `onRewound` is called in
   * between, when the game is back at the question.
   */
  overrule(marked: MarkedAnswer, onRewound?: () => void): MarkedAnswer {
    const { game } = this;
    do game.undo();
    while (game.moves.length > marked.roll);
    game.roll(marked.dice);
    onRewound?.();
    const overruled = { ...marked, marking: { ...marked.marking, right: !marked.marking.right } };
    this.#lastMarked = overruled;
    this.#play(marked.due, overruled.marking.right, marked.given);
    return overruled;
  }

  #play(due: DueQuestion | null, right: boolean, given: Answer): Move | null {
    if (due) this.#quiz &&= withAnswer(this.#quiz, due, right, typeof given === "string" ? given : undefined);
    return this.game.answer(right);
  }
}
