import type { Label } from "../../../engine/data/board-data.js";
import type { Game } from "../../../engine/game/game.js";
import type { Pending } from "../../../engine/turn/state.js";
import { describeStatus, type Narration } from "../../../text/describe-game.js";

export interface ShownQuestion extends Pending {
  /** Which roll of the game asked it, from 0. */
  readonly roll: number;
  readonly seat: number;
  /** Once it is, the playback waits for `dismissQuestion` before it shows what followed. */
  readonly isAnswered: boolean;
}

/** What the screen shows. While a move is being animated, it lags behind the game. */
export interface DisplayState {
  readonly squares: readonly number[];
  /** Whose turn it is. Null once the game is over. */
  readonly seat: number | null;
  readonly ranking: readonly number[];
  /** Null until its dice have landed. */
  readonly question: ShownQuestion | null;
  readonly pending: Pending | null;
  /** The label that a piece has just landed on. */
  readonly label: Label | null;
  readonly dice: readonly number[] | null;
  /** Rises with every roll, so that the dice tumble even when they land as before. */
  readonly rollCount: number;
  readonly message: string;
  readonly isBusy: boolean;
  /** Rises whenever the screen has caught up with the game. */
  readonly idleCount: number;
}

/** The display of a game that has nothing left to animate. */
export function currentState(game: Game, words: Narration): Omit<DisplayState, "label" | "rollCount" | "idleCount"> {
  const { squares, ranking, question, pending, currentPlayer, moves } = game;
  const last = moves.at(-1);
  const seat = currentPlayer?.seat ?? null;
  return {
    squares,
    ranking,
    question: question && seat !== null ? { ...question, roll: moves.length, seat, isAnswered: false } : null,
    pending,
    dice: (question ?? pending ?? last)?.dice ?? null,
    seat,
    message: describeStatus(game, last, words),
    isBusy: false,
  };
}
