import { Grid } from "../../../engine/board/grid.js";
import { numberIn } from "../../input/numbers.js";
import type { ParsedBoard } from "../common/parsed-board.js";
import { refusals, squareOrRefuse, unreadable } from "../common/refusals.js";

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
export function readGrid(parsed: ParsedBoard, rows: readonly (readonly string[])[]): void {
  const side = rows.length;
  const grid = new Grid(side * side, side);
  for (const [index, cells] of rows.entries()) {
    const where = { gridRow: index + 1 };
    if (cells.length !== side) {
      throw unreadable(refusals.gridNotSquare({ where, found: cells.join(" "), squares: cells.length, rows: side }));
    }
    for (const [column, cell] of cells.entries()) {
      const to = squareOrRefuse(cell, where);
      if (to !== EMPTY) parsed.addPair(grid.squareAt({ row: side - 1 - index, column }) ?? 0, to, undefined);
    }
  }
  parsed.listsJumps = true;
  parsed.rows = side;
  parsed.columns = side;
}
