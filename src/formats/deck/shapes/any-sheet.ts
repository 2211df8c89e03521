import type { TableRow } from "../../input/table.js";
import { guesses } from "../common/messages.js";
import { type ParsedDeck, refuseIfFarTooMany } from "../common/parsed-deck.js";
import { roleOf } from "../common/roles.js";
import { findHeader, layoutFromHeader, namesOnlyQuestions } from "../sheet/header.js";
import { cellAt, columnsRead, filledColumns, mostly, valuesIn } from "../sheet/layout.js";
import { areQuestions, contentColumns, guessLayout, hasKey, warnOfColumns } from "../sheet/no-header.js";
import { readRows } from "../sheet/read-rows.js";
import { readCards } from "./cards.js";
import { isOwnSheet, readOwnSheet } from "./own-sheet.js";

/** The second row of Quizizz's template. */
const INSTRUCTIONS = /^Text of the question/i;
const USUAL_PAIRS = ["answer,question", "back,front"];
const LIST_MARK = /^(\d{1,4}[.)]|[-•*])\s+(?=\D)/;

/** Reads any table of questions, whether it was text, a workbook or pasted. */
export function readSheet(parsed: ParsedDeck, rows: readonly TableRow[]): void {
  if (isOwnSheet(rows)) readOwnSheet(parsed, rows);
  else {
    const found = findHeader(rows);
    const headerAt = found < 0 && rows.length > 1 && rows[0] && namesOnlyQuestions(rows[0]) ? 0 : found;
    if (headerAt < 0) readWithoutHeader(parsed, rows);
    else readUnderHeader(parsed, rows, headerAt);
  }
}

function readUnderHeader(parsed: ParsedDeck, rows: readonly TableRow[], headerAt: number): void {
  const header = rows[headerAt] as TableRow;
  // Sheets that were joined repeat their header.
  const isRepeat = ({ cells }: TableRow): boolean =>
    cells.length === header.cells.length && cells.every((cell, at) => cell === header.cells[at]);
  const body = rows
    .slice(headerAt + 1)
    .filter((row) => !isRepeat(row) && !row.cells.some((cell) => INSTRUCTIONS.test(cell)));
  const layout = layoutFromHeader(parsed, header, body);
  for (const row of rows.slice(0, headerAt)) {
    if (cellAt(row, layout.question) && cellAt(row, layout.right[0])) warnOfHeader(parsed, row);
  }
  // In a list of single words, "question" may be one of them.
  const mayBeAWord = header.cells.length === 1 && mostly(valuesIn(body, 0), (cell) => !cell.includes(" "));
  if (mayBeAWord || mayBeACard(header, headerAt)) warnOfHeader(parsed, header);
  readRows(parsed, body, layout);
}

/** "Spanish, español" and "problem, solution" name columns, but are cards as well. Only the usual names are sure. */
function mayBeACard({ cells }: TableRow, rowsAbove: number): boolean {
  const names = cells.filter(Boolean);
  const isUsual = USUAL_PAIRS.includes(names.map(roleOf).sort().join()) || names.some((name) => name.includes(" "));
  return names.length === 2 && (rowsAbove > 0 || !isUsual);
}

function readWithoutHeader(parsed: ParsedDeck, rows: readonly TableRow[]): void {
  refuseIfFarTooMany(rows.length);
  const columns = contentColumns(rows);
  const layout = guessLayout(parsed, rows, columns);
  const read = layout ? columnsRead(layout) : columns;
  const unread = filledColumns(rows).filter((column) => !read.includes(column));
  warnOfColumns(parsed, unread);
  const [first] = rows;
  if (layout && first) {
    const hasHeader = layout.options && !hasKey(first, layout) && !areQuestions([cellAt(first, layout.question)]);
    if (hasHeader) warnOfHeader(parsed, first);
    readRows(parsed, rows.slice(hasHeader ? 1 : 0), layout);
  } else if (columns.length > 1) readCards(parsed, rows, columns);
  else readPrompts(parsed, rows, columns[0] ?? 0);
}

function readPrompts(parsed: ParsedDeck, rows: readonly TableRow[], column: number): void {
  const prompts = rows.filter((row) => cellAt(row, column));
  const isList = mostly(valuesIn(prompts, column), (cell) => LIST_MARK.test(cell), 0.6);
  for (const row of prompts)
    parsed.add({ line: row.line }, { text: cellAt(row, column).replace(isList ? LIST_MARK : /^/, "") });
}

function warnOfHeader(parsed: ParsedDeck, { line, cells }: TableRow): void {
  parsed.warn("ignored", guesses.header({ where: { line }, found: cells.filter(Boolean).join(", ").slice(0, 100) }));
}
