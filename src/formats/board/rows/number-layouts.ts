// Layouts of bare numbers, which can only be told from all their rows together.

import { digitsIn } from "../../input/numbers.js";
import { loneNumber, type Row } from "../../input/row.js";
import type { Draft } from "../common/parsed-board.js";
import type { Label } from "../common/words.js";
import { readRun } from "../trees/jumps.js";
import { isGrid, readGrid } from "../values/grid.js";
import { readCounted } from "./counted-lists.js";

/** Reads a grid, a run of numbers or counted lists. Returns false, having read nothing, if the rows are none of them. */
export function readBareNumbers(draft: Draft, rows: readonly Row[], heading: Label | undefined): boolean {
  const [first] = rows;
  const startsWithSide = loneNumber(first) === rows.length - 1;
  const grid = rows.slice(startsWithSide ? 1 : 0).map(({ text }) => text.split(/[\s,;|"[\]]+/).filter(Boolean));
  if (isGrid(grid)) readGrid(draft, grid);
  else if (first && rows.length === 1 && isRun(first.text))
    readRun(draft, digitsIn(first.text).map(Number), heading, first.where);
  else return !statesBareSize(rows) && readCounted(draft, rows, heading);
  return true;
}

/** Whether a line is several numbers with the same gap all along, so that nothing marks its pairs. */
function isRun(text: string): boolean {
  const gaps = text.split(/\d+/).slice(1, -1);
  return /^[\d\s,;]+$/.test(text) && gaps.length > 1 && new Set(gaps).size === 1;
}

/** A lone first number is the size if it is not a count of what follows, and every square fits within it. */
export function statesBareSize([first, ...rest]: readonly Row[]): boolean {
  const lead = loneNumber(first);
  if (lead === undefined || rest.length === 0 || lead === rest.length || !/^\d+$/.test(first?.text ?? "")) return false;
  const fits = ({ text }: Row): boolean => digitsIn(text).every((square) => Number(square) <= lead);
  return rest.every((row) => loneNumber(row) === undefined && fits(row));
}
