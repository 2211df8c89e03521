// The rest of step 4: what a piece that comes to rest does to the other pieces there.

import type { Hop } from "./move.js";
import type { Ruleset } from "./ruleset.js";

export type Capture = Extract<Hop, { type: "capture" }>;

/** The pieces that `seat` sends to the start, when it has moved and the pieces stand on `squares`. */
export function capturesBy(ruleset: Ruleset, squares: readonly number[], seat: number): Capture[] {
  const captures: Capture[] = [];
  for (const [other, square] of squares.entries()) {
    if (other === seat || square !== squares[seat] || isSafe(ruleset, square)) continue;
    captures.push({ type: "capture", from: square, to: ruleset.rules.start, seat: other });
  }
  return captures;
}

/** Whether pieces on a square cannot be captured. */
export function isSafe({ board, rules }: Ruleset, square: number): boolean {
  return square === rules.start || square === board.size;
}
