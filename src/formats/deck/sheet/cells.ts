// Text to rows of cells. Unlike a board's, a deck's cells are free text, so nothing in them is a comment.

import { MOST_CELLS, refuseIfTooMany, refuseIfTooManyMatches } from "../../input/limits.js";
import { fileMessages } from "../../input/messages.js";
import { parseTable, type TableRow } from "../../input/table.js";

/** Spreadsheets save many empty cells, which cost little until there are millions. */
const MOST_MARKS = 1_000_000;
/** The line under a Markdown table's header. */
const RULE = /^:?-{3,}:?$/;

/** The rows that are not empty, with their cells trimmed. */
export function splitCells(text: string, separator: string): TableRow[] {
  refuseIfTooManyMatches(text, new RegExp(`["${separator}]`, "g"), MOST_MARKS, fileMessages.tooManyParts);
  return tidyRows(parseTable(mendQuotes(text, separator), separator).rows);
}

export function tidyRows(rows: readonly TableRow[]): TableRow[] {
  let count = 0;
  return rows.flatMap(({ line, cells: raw }) => {
    const cells = raw.slice(0, raw.findLastIndex((cell) => cell.trim() !== "") + 1);
    count += cells.length;
    refuseIfTooMany(count, MOST_CELLS, fileMessages.tooManyCells);
    const trimmed = cells.map((cell) => cell.trim());
    return trimmed.every((cell) => cell === "" || RULE.test(cell)) ? [] : { line, cells: trimmed };
  });
}

/**
 * In typed or pasted text a cell may only begin with a quotation, as in: "Hola" means what? A CSV parser would run on
 * through the next rows in search of its end, so such a cell is quoted properly first.
 */
function mendQuotes(text: string, separator: string): string {
  if (!text.includes('"')) return text;
  const [start, end] = [`(?<=^|[\\n${separator}]) {0,9}`, `(?=[\\n${separator}]|$)`];
  const cell = new RegExp(`${start}(?:("[^"]*(?:""[^"]*){0,999}") {0,9}${end}|("[^\\n${separator}]*))`, "g");
  return text.replace(cell, (_, quoted?: string, stray = "") => quoted ?? `"${stray.replaceAll('"', '""')}"`);
}
