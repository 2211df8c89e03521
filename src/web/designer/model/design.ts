import { Grid } from "../../../engine/board/grid.js";
import { limits } from "../../../engine/common/limits.js";
import { type Jump, nameOf, type SpecialSquare } from "../../../engine/data/board-data.js";
import type { Design, DesignedJump } from "../../boards/design.js";
import { withLabel } from "./labels.js";

/** The lengths of game that can be asked for. */
export const MINUTES_RANGE = { least: 1, most: 120, allowsDecimals: true };

/** A square past the end may be typed. It is then marked as a fault, to be mended by moving it or by resizing. */
export const ANY_SQUARE = { least: 1, most: limits.maxSquares };

export interface EditorProps {
  readonly design: Design;
  onChange(design: Design, field?: string): void;
}

/** Changes the size. The columns follow only if nobody chose them, and they were the default for the old size. */
export function resized(design: Design, size: number): Design {
  const follows = !design.keepsColumns && design.columns === new Grid(design.size).columns;
  if (follows) return { ...design, size, columns: new Grid(size).columns };
  return { ...design, size, columns: Math.min(design.columns, size), keepsColumns: true };
}

/** Whether the board has this very jump or special square. */
export function hasItem({ jumps, squares }: Design, item: Jump | SpecialSquare): boolean {
  return [...jumps, ...squares].some((other) => nameOf(other) === nameOf(item));
}

export type JumpEnd = "from" | "to";

/** The jump that starts on a square, or else one that ends there. */
export function jumpAt(
  { jumps }: Design,
  square: number,
): { readonly index: number; readonly end: JumpEnd } | undefined {
  for (const end of ["from", "to"] as const) {
    const index = jumps.findLastIndex((jump) => jump[end] === square);
    if (index >= 0) return { index, end };
  }
  return undefined;
}

export function withJump(design: Design, index: number, changes: Partial<DesignedJump>): Design {
  return { ...design, jumps: design.jumps.map((jump, other) => (other === index ? { ...jump, ...changes } : jump)) };
}

export function withoutJump(design: Design, index: number): Design {
  return { ...design, jumps: design.jumps.toSpliced(index, 1) };
}

/** Takes one thing off a square: its effect, or else a jump that touches it, or else its label. */
export function erased(design: Design, at: number): Design {
  const squares = design.squares.filter((square) => square.at !== at);
  if (squares.length < design.squares.length) return { ...design, squares };
  const found = jumpAt(design, at);
  return found ? withoutJump(design, found.index) : withLabel(design, at, "");
}
