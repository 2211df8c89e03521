// Step 2 of a roll: where a piece may land, under `enterOn`, `finish` and its own kind.

import { isWhole } from "../common/unchecked.js";
import type { PieceKind } from "../pieces/piece-kind.js";
import type { Blocked, Hop } from "./move.js";
import type { Ruleset } from "./ruleset.js";

/** The squares on which a piece may land with this total, in rising order. */
export function targetsOf(ruleset: Ruleset, kind: PieceKind, square: number, total: number): number[] {
  const { board, rules } = ruleset;
  if (mustEnter(ruleset, square)) {
    if (!rules.enterOn.includes(total)) return [];
    if (rules.enterAt === "first") return [square + 1];
  }
  const walk = walkEnd(ruleset, square, total);
  const targets = walk === undefined ? [] : [walk];
  // A leap starts from a cell of the grid, which a piece off the board does not have.
  if (square === 0) return targets;
  for (const leap of kind.leaps({ board, square, total })) {
    if (isWhole(leap, 1, board.size) && !targets.includes(leap)) targets.push(leap);
  }
  return targets.length > 1 ? targets.sort((a, b) => a - b) : targets;
}

/** Why a piece has no target. */
export function whyBlocked(ruleset: Ruleset, square: number, total: number): Blocked {
  return mustEnter(ruleset, square) && !ruleset.rules.enterOn.includes(total) ? "entry" : "overshoot";
}

/** How a piece gets to one of its targets. A square that it can both walk and leap to is walked to. */
export function hopsTo(ruleset: Ruleset, from: number, total: number, to: number): Hop[] {
  const { board, rules } = ruleset;
  if (mustEnter(ruleset, from) && rules.enterAt === "first") return [{ type: "walk", from, to }];
  if (to !== walkEnd(ruleset, from, total)) return [{ type: "leap", from, to }];
  if (to === Math.min(from + total, board.size)) return [{ type: "walk", from, to }];
  return [
    { type: "walk", from, to: board.size },
    { type: "bounce", from: board.size, to },
  ];
}

function mustEnter({ rules }: Ruleset, square: number): boolean {
  return square === rules.start && rules.enterOn.length > 0;
}

/** Where a walk of `total` squares ends, if the `finish` rule allows it. */
function walkEnd({ board, rules }: Ruleset, square: number, total: number): number | undefined {
  const excess = square + total - board.size;
  if (excess <= 0) return square + total;
  switch (rules.finish) {
    case "exact":
      return undefined;
    case "reach":
      return board.size;
    case "bounce":
      return board.size - excess;
  }
}
