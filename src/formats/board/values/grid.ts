import { Grid } from "../../../engine/board/grid.js";
import { unreadable } from "../../input/limits.js";
import { numberIn, squareIn } from "../../input/numbers.js";
import type { Draft } from "../common/parsed-board.js";

const EMPTY = -1;

/** Whether rows are the grid of LeetCode 909: -1 for a plain square, and else where its jump ends. */
export function isGrid(rows: readonly (readonly string[])[]): boolean {
  const width = rows[0]?.length ?? 0;
  const isWideOrSquare = width > 2 || (width === 2 && rows.length === 2);
  return (
    isWideOrSquare &&
    numberIn(rows[0]?.[0] ?? "") !== undefined &&
    rows.some((row) => row.some((cell) => numberIn(cell) === EMPTY))
  );
}

/** Reads such a grid, whose top row comes first. */
export function readGrid(draft: Draft, rows: readonly (readonly string[])[]): void {
  const side = rows.length;
  const grid = new Grid(side * side, side);
  for (const [index, cells] of rows.entries()) {
    const where = `Row ${index + 1} of the grid`;
    if (cells.length !== side) {
      throw unreadable(
        where,
        cells.join(" "),
        `has ${cells.length} squares, but there are ${side} rows. Is it cut off?`,
      );
    }
    for (const [column, cell] of cells.entries()) {
      const to = squareIn(cell, where);
      if (to !== EMPTY) draft.addPair(grid.squareAt({ row: side - 1 - index, column }) ?? 0, to, undefined);
    }
  }
  draft.listsJumps = true;
  draft.rows = side;
  draft.columns = side;
}
