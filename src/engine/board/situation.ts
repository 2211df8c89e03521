import type { Board } from "./board.js";

/**
 * All that a piece kind or an effect may know. It sees no other piece and keeps no state,
 * which is what lets the odds of any game be computed exactly.
 */
export interface Situation {
  readonly board: Board;
  /** The piece's own square, from 1 to `board.size`. */
  readonly square: number;
  /** The sum of the dice. */
  readonly total: number;
}
