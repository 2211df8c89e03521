// With nobody to wait for, a wrong answer or a missed turn would cost nothing. So each costs a short wait.

import type { Move } from "../../../engine/turn/move.js";

/** Long enough to read the right answer, and to make guessing among options slower than thinking. */
const WRONG_ANSWER_MS = 6000;
/** Part of it passes while the piece is still moving. */
const MISSED_TURN_MS = 7000;

/** The times until which a pupil must wait. */
export interface Penalty {
  /** The right answer stays on the screen. */
  readonly answerUntil: number;
  readonly rollUntil: number;
}

export const NO_PENALTY: Penalty = { answerUntil: 0, rollUntil: 0 };

/** What a move that was made at the time `since` costs. */
export function penaltyFor({ right, missed, won }: Move, since: number): Penalty {
  if (won) return NO_PENALTY;
  const answerUntil = since + (right === false ? WRONG_ANSWER_MS : 0);
  return { answerUntil, rollUntil: answerUntil + MISSED_TURN_MS * missed.length };
}
