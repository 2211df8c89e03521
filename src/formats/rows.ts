import Papa from "papaparse";
import { numberIn } from "./numbers.js";
import { isEnd, keyFor } from "./read-fields.js";
import { unreadable } from "./refusals.js";

/** A line of text or a spreadsheet's row, with something on it. */
export interface Row {
  readonly where: string;
  readonly cells: readonly string[];
  /** The whole row, without any comment. */
  readonly text: string;
}

const SEPARATORS = ["\t", ";", ",", "|"];
const MOST_ROWS_BEFORE_HEADER = 200;
const MOST_COLUMNS = 1000;

/** Splits a table by the separator that reveals its header. With no header, each line is split by its own. */
export function rowsOf(text: string): Row[] {
  const delimiter = SEPARATORS.find((separator) =>
    Papa.parse<string[]>(text, { delimiter: separator, newline: "\n", preview: MOST_ROWS_BEFORE_HEADER }).data.some(
      isHeader,
    ),
  );
  const rows = delimiter === undefined ? plainRows(text) : tableRows(text, delimiter);
  return rows.filter((row) => /[\p{L}\p{N}\p{Extended_Pictographic}]/u.test(row.text));
}

/** Whether these cells name both ends of a jump. */
export function isHeader(cells: readonly string[]): boolean {
  if (cells.length < 2 || cells.length > MOST_COLUMNS || cells.some((cell) => numberIn(cell) !== undefined))
    return false;
  const ends = cells
    .filter((cell) => !/\d\D+\d/.test(cell))
    .map((cell) => keyFor(cell))
    .filter(isEnd);
  return new Set(ends.map(({ role }) => role)).size >= 2;
}

function tableRows(text: string, delimiter: string): Row[] {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  const [broken] = errors;
  if (broken) {
    const row = broken.row ?? 0;
    const complaint = "has a quotation mark that is not closed. Is the file cut off?";
    throw unreadable(`Line ${row + 1}`, data[row]?.join(delimiter) ?? "", complaint);
  }
  return data.map((raw, index) => {
    const cells = raw.map(unquoted);
    const isComment = /^(#|\/\/)/.test(cells[0] ?? "") && !isHeader(cells);
    return { where: `Line ${index + 1}`, cells, text: isComment ? "" : cells.filter(Boolean).join(", ") };
  });
}

function plainRows(text: string): Row[] {
  return text.split("\n").map((line, index) => {
    const bare = withoutComment(line).trim();
    const separator = SEPARATORS.find((mark) => bare.includes(mark)) ?? /\s+/;
    return { where: `Line ${index + 1}`, cells: bare.split(separator).map(unquoted), text: bare };
  });
}

function withoutComment(line: string): string {
  // "# Snakes" is a heading in Markdown, and in a program's comment it does the same job.
  if (/^\s*(#+|\/\/)\s*(snakes|chutes|ladders):?\s*$/i.test(line)) return line;
  return line.replace(/(^|\s)#.*|\/\/.*|^sep=.$/, "");
}

/** A quotation mark after a space is not CSV's own, so the parser leaves it. */
function unquoted(cell: string): string {
  return cell.trim().replace(/^"(.*)"$/s, "$1");
}
