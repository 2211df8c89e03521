// Splits text into rows and cells, whether a spreadsheet saved it or somebody typed it.

import Papa from "papaparse";
import { namesJumps, wordsIn } from "../board/common/words.js";
import { isHeader } from "../board/rows/table.js";
import { refuseIfTooMany, unreadable } from "./limits.js";
import type { Row } from "./row.js";

const SEPARATORS = ["\t", ";", ",", "|"];
const MOST_ROWS_BEFORE_HEADER = 200;
/** Room for a jump on each of 10,000 squares, and as many lines of other things. */
const MOST_ROWS = 20_000;
const MOST_CELLS = 200_000;
const SAYS_SOMETHING = /[\p{L}\p{N}\p{Extended_Pictographic}]/u;
/** What a spreadsheet saves for a formula that failed. */
const FORMULA_ERROR = /#(N\/A|DIV\/0!|(REF|VALUE|NUM|NULL|SPILL)!|NAME\?)/;
/** The mark starts no comment in such an error, nor within a line as in "Snake #2". */
const COMMENT = new RegExp(`(^(?!${FORMULA_ERROR.source})#|\\s(?!${FORMULA_ERROR.source})#(?!\\d)|//).*`, "s");
/** Excel's way of naming the separator. */
const SEPARATOR_LINE = /(?<=^|\n)sep=.(?=\n|$)/;

/** Splits a table by the separator that reveals its header. With no header, each line is split by its own. */
export function rowsOf(whole: string): Row[] {
  const text = whole.replace(SEPARATOR_LINE, "");
  const delimiter = SEPARATORS.find((mark) => parse(text, mark, MOST_ROWS_BEFORE_HEADER).data.some(isHeader));
  const rows: Row[] = [];
  let cells = 0;
  for (const row of delimiter === undefined ? plainRows(text) : tableRows(text, delimiter)) {
    if (!SAYS_SOMETHING.test(row.text)) continue;
    rows.push(row);
    cells += row.cells.length;
    refuseIfTooMany(rows.length, MOST_ROWS, "rows");
    refuseIfTooMany(cells, MOST_CELLS, "cells");
  }
  return rows;
}

/** A `preview` of 0 is every row. */
function parse(text: string, delimiter: string, preview = 0): Papa.ParseResult<string[]> {
  return Papa.parse<string[]>(text, { delimiter, newline: "\n", preview });
}

function* tableRows(text: string, delimiter: string): Generator<Row> {
  const { data, errors } = parse(text, delimiter);
  const broken = errors[0]?.row;
  if (broken !== undefined) {
    const complaint = "has a quotation mark that is not closed. Is the file cut off?";
    throw unreadable(`Line ${broken + 1}`, data[broken]?.join(delimiter) ?? "", complaint);
  }
  let line = 1;
  for (const raw of data) {
    const cells = raw.map(unquoted);
    const joined = cells.filter(Boolean).join(", ");
    // "#" also heads a column of row numbers, and starts a cell such as "#1" or "#f00".
    const isComment = /^(#|\/\/)/.test(joined) && !isHeader(cells) && !/^#\w+,/.test(joined);
    yield { where: `Line ${line}`, cells, text: isComment ? withoutComment(joined) : joined, hasColumns: true };
    line += raw.join("").split("\n").length;
  }
}

function* plainRows(text: string): Generator<Row> {
  for (const [index, line] of text.split("\n").entries()) {
    const bare = withoutComment(line);
    const separator = SEPARATORS.find((mark) => bare.includes(mark));
    const cells = (separator ? bare.split(separator) : bare.trim().split(/\s+/)).map(unquoted);
    yield { where: `Line ${index + 1}`, cells, text: bare.trim(), hasColumns: separator !== undefined };
  }
}

function withoutComment(line: string): string {
  const bare = line.replace(COMMENT, "");
  // "# Snakes" is a heading in Markdown, and in a program's comment it does the same job.
  const isHeading = bare.trim() === "" && !/\d/.test(line) && namesJumps(wordsIn(line));
  return isHeading ? line : bare;
}

/** A quotation mark after a space is not CSV's own, so the parser leaves it. */
function unquoted(cell: string): string {
  return cell.trim().replace(/^"(.*)"$/s, "$1");
}
