// Finds what separates a text's columns.

import { SEPARATORS, type TableRow } from "../../input/table.js";
import { guesses } from "../common/messages.js";
import { type ParsedDeck, refuseIfFarTooMany } from "../common/parsed-deck.js";
import { splitCells } from "./cells.js";
import { findHeader, headerScore } from "./header.js";
import { mostly } from "./layout.js";
import { contentColumns, keyedLayout } from "./no-header.js";

const CHARACTERS_SAMPLED = 50_000;
/** What people give Quizlet to put between a term and its definition. No sentence holds these by chance. */
const CARD_SEPARATORS = ["---", ":::", "::", "||", "=>", "->", "→"];
/** Quizlet can also put a semicolon between cards, and no line break. */
const CARDS_ON_ONE_LINE = /^([^\n\t,;]+[\t,][^\n;]+;){2}[^\n]*$/;
/** These also occur within a sentence, so splitting at one is a guess. */
const PUNCTUATION = [" - ", " – ", " — ", "--", " = ", ": ", "=", ", "];
/** In "9 - 2 = 7" and "8 : 4", only the = comes before an answer. */
const SUM = /^[\d\s.,()+*/×÷x:=?_–−-]+$/;

/** The separator that reveals a header, if any does. */
export function separatorOfHeader(text: string): string | undefined {
  const sample = text.slice(0, CHARACTERS_SAMPLED);
  const scores = SEPARATORS.map((separator) => {
    const rows = splitCells(sample, separator);
    return headerScore(rows[findHeader(rows)]?.cells ?? []);
  });
  return scores.some(Boolean) ? SEPARATORS[scores.indexOf(Math.max(...scores))] : undefined;
}

/** Splits at whatever most lines hold. If nothing does, each line is one cell. */
export function splitWithoutHeader(parsed: ParsedDeck, whole: string): TableRow[] {
  const isOneLine = whole.length < 10 * CHARACTERS_SAMPLED && CARDS_ON_ONE_LINE.test(whole.trim());
  const text = isOneLine ? whole.replaceAll(";", "\n") : whole;
  const sample = text.slice(0, CHARACTERS_SAMPLED);
  const lines = sample.split("\n").filter((line) => line.trim() !== "");
  const inMostLines = (mark: string): boolean =>
    mostly(lines, (line) => line.includes(mark, 1), lines.length > 4 ? 0.7 : 0.6);
  const makesColumns = (separator: string, share = 0.7): boolean =>
    mostly(splitCells(sample, separator), ({ cells }) => cells.length > 1, share);

  if (makesColumns("\t", 0.3)) return splitCells(text, "\t");
  const cardSeparator = CARD_SEPARATORS.find(inMostLines);
  if (cardSeparator && !/^\s*\|/.test(text)) return splitOnce(text, cardSeparator);
  // A comma in a sentence has a space after it, and a comma in a table seldom has.
  const hasBareComma = mostly(lines, (line) => /,(?! )(?<!\d,(?=\d{3}\b))|[?"], /.test(line), 0.5);
  const separator = ["|", ";", ...(hasBareComma ? [","] : [])].find((mark) => makesColumns(mark));
  if (separator) return splitTable(parsed, text, separator);

  const mark = likelyPunctuation(lines).find(inMostLines);
  if (mark === ", " && keyedRows(text, ",")) return splitCells(text, ",");
  if (mark && mostly(splitOnce(sample, mark), ({ cells }) => /[\p{L}\p{N}]/u.test(cells[1] ?? ""), 0.6)) {
    parsed.warn("assumed", guesses.separator({ separator: mark }));
    return splitOnce(text, mark);
  }
  return oneColumn(text);
}

function likelyPunctuation(lines: readonly string[]): readonly string[] {
  if (mostly(lines, (line) => SUM.test(line))) return ["="];
  if (mostly(lines, (line) => /[?？]$/.test(line.trim()), 0.5)) return [];
  const isProse = mostly(lines, (line) => /[.?!]$/.test(line.trim()), 0.5);
  return PUNCTUATION.filter((mark) => !(isProse && mark === ", "));
}

/** Quizlet quotes nothing, so a definition's own commas give rows of many widths. */
function splitTable(parsed: ParsedDeck, text: string, separator: string): TableRow[] {
  const rows = splitCells(text, separator);
  const isRagged = rows.some(({ cells }) => cells.length === 2) && rows.some(({ cells }) => cells.length > 2);
  const hasProse = mostly(rows.filter(({ cells }) => cells.length > 2).slice(0, 10), ({ cells }) =>
    text.includes(`${separator} ${cells.at(-1)}`),
  );
  if (!isRagged || !hasProse || text.includes(`${separator}"`)) return rows;
  parsed.warn("assumed", guesses.separator({ separator }));
  return splitOnce(text, separator);
}

function keyedRows(text: string, separator: string): boolean {
  const rows = splitCells(text.slice(0, CHARACTERS_SAMPLED), separator);
  return keyedLayout(rows, contentColumns(rows)) !== undefined;
}

function splitOnce(text: string, separator: string): TableRow[] {
  return filledLines(text).map(({ line, content }) => {
    const at = content.indexOf(separator, 1);
    const cells = at < 0 ? [content] : [content.slice(0, at), content.slice(at + separator.length)];
    return { line, cells: cells.map((cell) => cell.trim()) };
  });
}

/** A spreadsheet saves even a single column as CSV, with quotation marks round a cell that holds a comma. */
function oneColumn(text: string): TableRow[] {
  return splitCells(text.replace(/(?<![,;])[,;]+$/gm, ""), "\t").map(({ line, cells }) => ({
    line,
    cells: [cells.join(" ").trim()],
  }));
}

function filledLines(text: string): { line: number; content: string }[] {
  const lines = text
    .split("\n")
    .flatMap((content, index) => (content.trim() ? { line: index + 1, content: content.trim() } : []));
  refuseIfFarTooMany(lines.length);
  return lines;
}
