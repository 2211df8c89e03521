// Turns pasted text into the items of a list: lines, a spreadsheet's cells, or words with commas or spaces between.

/** Where a new item begins. A new line or cell always begins one. */
export type Separator = "line" | "comma" | "space";

export interface SplitList {
  readonly items: readonly string[];
  /** Whether every line began with its number or a bullet, which was taken off. */
  readonly hadMarkers: boolean;
}

/** A spreadsheet puts quotation marks around a cell that holds a line break. Any others belong to the words. */
const CELL = /"((?:[^"\t\n]|"")*\n(?:[^"\t]|"")*)"(?=[\t\n]|$)|[^\t\n]+/g;
const COMMA = /[,;،؛、，；]/;
/** Not the comma of "1,000" or "2,5". */
const COMMA_OUTSIDE_NUMBER = /(?<!\d),|,(?!\d)|[;،؛、，；]/;
const SENTENCE_MARK = /[.?!؟。？！।](\s|$)/;
/** A dash before a digit may be a minus sign. */
const BULLET = /^(?:[•◦▪‣●]\s*|[-*]\s+(?=\D))/;
const LINE_NUMBER = /^(\d+)(?:[.)]\s+|\t(?=[^\t]+$))/;
/** More words than anyone writes on one square without punctuation. */
const FEWEST_SPACED_WORDS = 12;

export function splitList(text: string, separator: Separator): SplitList {
  const { cells, hadMarkers } = cellsIn(text);
  const pattern = separator === "space" ? /[,;]? / : commaPatternFor(cells);
  const parts = separator === "line" ? cells : cells.flatMap((cell) => cell.split(pattern));
  return { items: parts.map((part) => part.trim()).filter(Boolean), hadMarkers };
}

/** The separator that was most likely meant. A comma here and there, or in a sentence, is only punctuation. */
export function guessSeparator(text: string): Separator {
  const { cells, hadMarkers } = cellsIn(text);
  if (hadMarkers || cells.some((cell) => SENTENCE_MARK.test(cell.replace(/\.$/, "")))) return "line";
  const commas = cells.join(" ").split(commaPatternFor(cells)).length - 1;
  const endInCommas = cells.length > 1 && cells.slice(0, -1).every((cell) => COMMA.test(cell.slice(-1)));
  if (commas >= 2 * Math.max(cells.length, 1) || endInCommas) return "comma";
  return cells.length === 1 && splitList(text, "space").items.length >= FEWEST_SPACED_WORDS ? "space" : "line";
}

/** The items, by the separator that was most likely meant. */
export function itemsIn(text: string): readonly string[] {
  return splitList(text, guessSeparator(text)).items;
}

function cellsIn(text: string): { cells: string[]; hadMarkers: boolean } {
  const lines = text.split(/\r\n?|[\n\v\u2028\u2029]/);
  const unmarked = withoutMarkers(lines.map((line) => line.trim()).filter(Boolean));
  const cells = [...(unmarked ?? lines).join("\n").matchAll(CELL)].map(([cell, quoted]) =>
    (quoted?.replaceAll('""', '"') ?? cell).replace(/\s+/g, " ").trim(),
  );
  return { cells: cells.filter(Boolean), hadMarkers: unmarked !== undefined };
}

/** The lines without their bullets or numbers, if all have one. Numbers must count up from 1. */
function withoutMarkers(lines: readonly string[]): string[] | undefined {
  if (lines.length < 2) return undefined;
  if (lines.every((line) => BULLET.test(line))) return lines.map((line) => line.replace(BULLET, ""));
  const isNumbered = lines.every((line, index) => Number(LINE_NUMBER.exec(line)?.[1]) === index + 1);
  return isNumbered ? lines.map((line) => line.replace(LINE_NUMBER, "")) : undefined;
}

/** In "2,4,6,8" the commas between digits are the only ones, so they separate. */
function commaPatternFor(cells: readonly string[]): RegExp {
  return cells.some((cell) => COMMA_OUTSIDE_NUMBER.test(cell)) ? COMMA_OUTSIDE_NUMBER : COMMA;
}
