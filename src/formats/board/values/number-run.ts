import type { Location } from "../../input/location.js";
import type { ParsedBoard } from "../common/parsed-board.js";
import { refusals, unreadable } from "../common/refusals.js";
import { guesses } from "../common/warnings.js";
import type { JumpKind } from "../common/words.js";

/** Reads a flat list of numbers as pairs, unless it may well be something else. */
export function readNumberRun(
  parsed: ParsedBoard,
  squares: readonly number[],
  kind: JumpKind | undefined,
  where: Location,
): void {
  const pairs = squares.flatMap((from, at) => (at % 2 === 0 ? [{ from, to: squares[at + 1] ?? 0 }] : []));
  // Two things can pass for pairs. A list of every square's destination has zeros, or squares that lead to themselves.
  // A sorted list of snakes' heads gives pairs that go the wrong way.
  const listsEverySquare = squares.filter((square, at) => square === at + 1).length > squares.length / 2;
  const arePlausible = pairs.every(
    ({ from, to }) => Math.min(from, to) > 0 && (!kind || (kind === "snake") === from > to),
  );
  if (listsEverySquare || !arePlausible) {
    throw unreadable(refusals.unclearRun({ where, found: squares.slice(0, 12).join(", ") }));
  }
  for (const { from, to } of pairs) parsed.addPair(from, to, kind);
  parsed.warn("pairs", guesses.pairs({ where }));
}
