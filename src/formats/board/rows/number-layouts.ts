// Files of numbers without words, whose layout can only be recognised from all their rows together.

import { digitsIn } from "../../input/numbers.js";
import { loneNumber, type Row } from "../../input/rows.js";
import type { ParsedBoard } from "../common/parsed-board.js";
import type { JumpKind } from "../common/words.js";
import { isGrid, readGrid } from "../values/grid.js";
import { readNumberRun } from "../values/number-run.js";
import { readCountedLists } from "./counted-lists.js";

/** Reads a grid, a run of numbers or counted lists. Returns false, having read nothing, if the rows are none of them. */
export function readNumberLayout(parsed: ParsedBoard, rows: readonly Row[], heading: JumpKind | undefined): boolean {
  const [first] = rows;
  const startsWithSide = loneNumber(first) === rows.length - 1;
  const grid = rows.slice(startsWithSide ? 1 : 0).map(({ text }) => text.split(/[\s,;|"[\]]+/).filter(Boolean));
  if (isGrid(grid)) readGrid(parsed, grid);
  else if (first && rows.length === 1 && isRun(first.text))
    readNumberRun(parsed, digitsIn(first.text).map(Number), heading, first.where);
  else return !startsWithASize(rows) && readCountedLists(parsed, rows, heading);
  return true;
}

/** Whether a line is several numbers with the same gap all along, so that nothing marks its pairs. */
function isRun(text: string): boolean {
  const gaps = text.split(/\d+/).slice(1, -1);
  return /^[\d\s,;]+$/.test(text) && gaps.length > 1 && new Set(gaps).size === 1;
}

/** A lone first number is the size if it is not a count of what follows, and every square fits within it. */
export function startsWithASize([first, ...rest]: readonly Row[]): boolean {
  const lead = loneNumber(first);
  if (lead === undefined || rest.length === 0 || lead === rest.length || !/^\d+$/.test(first?.text ?? "")) return false;
  const fits = ({ text }: Row): boolean => digitsIn(text).every((square) => Number(square) <= lead);
  return rest.every((row) => loneNumber(row) === undefined && fits(row));
}
