// Sheets with no header that we know. What the columns hold is guessed from their cells.

import type { TableRow } from "../../input/table.js";
import { MOST_ANSWERS_READ, truthValueOf } from "../common/answers.js";
import { keyReadings } from "../common/key.js";
import { looksLikeHtml } from "../common/markup.js";
import { guesses } from "../common/messages.js";
import type { ParsedDeck } from "../common/parsed-deck.js";
import { cellAt, filledColumns, type Layout, mostly, valuesIn } from "./layout.js";

const ROWS_SAMPLED = 50;
const MOST_COLUMNS_TRIED = 14;
/** Three words, or a closing mark. A topic's name seldom has either. */
const SENTENCE = /\s\S+\s|[.:!。：！]$/;

/** The columns that hold questions and answers: without those that only number the rows or name their topic. */
export function contentColumns(rows: readonly TableRow[]): number[] {
  const columns = filledColumns(rows).slice(0, MOST_ANSWERS_READ);
  // "1, one" is a card, but "1, What is…?" is a numbered prompt.
  const hasMoreAfter = ([, second, third]: number[]): boolean =>
    third !== undefined || (second !== undefined && areQuestions(valuesIn(rows, second)));
  const beginsWithLabels = ([first = 0, second = 0]: number[]): boolean =>
    areRowNumbers(valuesIn(rows, first)) || areTopics(valuesIn(rows, first), valuesIn(rows, second));
  while (hasMoreAfter(columns) && beginsWithLabels(columns)) columns.shift();
  return columns;
}

export function areQuestions(cells: readonly string[]): boolean {
  return mostly(cells, (cell) => /[?？؟]$/.test(cell), 0.5);
}

function areRowNumbers(cells: readonly string[]): boolean {
  const numbers = cells.map((cell) => Number(/^Q?(\d+)[.)]?$/.exec(cell)?.[1]));
  const steps = numbers.slice(1).map((number, at) => number - (numbers[at] ?? 0));
  return mostly(steps, (step) => step === 1, 0.6);
}

function areTopics(cells: readonly string[], nextCells: readonly string[]): boolean {
  return (
    cells.length > 3 &&
    areRepeated(cells) &&
    !areQuestions(cells) &&
    (!areInstructions(cells) || areQuestions(nextCells))
  );
}

/** Such as "Pick the correct spelling", on row after row. */
function areInstructions(cells: readonly string[]): boolean {
  return areRepeated(cells) && mostly(cells, (cell) => SENTENCE.test(cell), 0.5);
}

function areRepeated(cells: readonly string[]): boolean {
  return cells.length > 1 && new Set(cells).size * 3 <= Math.max(3, cells.length);
}

/** Gives nothing if the rows are better read as cards or prompts. */
export function guessLayout(
  parsed: ParsedDeck,
  rows: readonly TableRow[],
  columns: readonly number[],
): Layout | undefined {
  const [question = 0, right, ...wrong] = columns;
  if (right === undefined) return undefined;
  if (wrong.length === 0) {
    // A lone letter may as well be the back of a card.
    const isTrueOrFalse = mostly(
      valuesIn(rows, right),
      (cell) => cell.length > 1 && truthValueOf(cell) !== undefined,
      1,
    );
    return isTrueOrFalse ? { question, right: [right] } : undefined;
  }
  const keyed = keyedLayout(rows, columns);
  if (keyed) {
    parsed.warn("assumed", guesses.keyColumn({ question: question + 1, key: (keyed.right[0] ?? 0) + 1 }));
    return keyed;
  }
  const asked = valuesIn(rows, question);
  const isQuiz = wrong.length > 1 || areQuestions(asked) || areInstructions(asked);
  if (!isQuiz || !areAlike(rows, right, wrong) || rows.some(({ cells }) => cells.some(looksLikeHtml))) return undefined;
  parsed.warn("assumed", guesses.rightThenWrong({ right: right + 1 }));
  return { question, right: [right], wrong };
}

/** Wrong answers are about as long as the right one, where a card's example or tags are not. */
function areAlike(rows: readonly TableRow[], right: number, [wrong = 0]: readonly number[]): boolean {
  const [rightLength = 0, wrongLength = 0] = [right, wrong].map((column) => valuesIn(rows, column).join("").length);
  return wrongLength < 2.5 * rightLength && rightLength < 2.5 * wrongLength;
}

/** Finds a column of keys, and the options that they name. The keys are after the options or just before them. */
export function keyedLayout(rows: readonly TableRow[], columns: readonly number[]): Layout | undefined {
  const [question = 0, ...rest] = columns.slice(0, MOST_COLUMNS_TRIED);
  // The first row may be a header in a language that we do not know.
  const sample = rows.slice(rows.length > 2 ? 1 : 0, ROWS_SAMPLED);
  const [keyFirst, ...keyLast] = rest.map((key, at) => ({
    question,
    right: [key],
    options: at === 0 ? rest.slice(1) : rest.slice(0, at),
  }));
  // Of several that fit, the usual four options are the likeliest: a later column of small numbers may be a level.
  const layouts = [
    ...keyLast.slice(3),
    ...keyLast.slice(1, 3).reverse(),
    ...(keyFirst && rest.length > 2 ? [keyFirst] : []),
  ];
  return layouts.find((layout) => mostly(sample, (row) => hasKey(row, layout), 0.8));
}

export function hasKey(row: TableRow, { right, options = [] }: Layout): boolean {
  const [key, texts] = [cellAt(row, right[0]), options.map((column) => cellAt(row, column))];
  const { byPosition, byText } = keyReadings(key, texts, 1);
  return key === "0" || (byPosition ?? byText) !== undefined;
}

/** Names by their numbers the columns that were passed over, if there are any. */
export function warnOfColumns(parsed: ParsedDeck, columns: readonly number[]): void {
  if (columns.length > 0) parsed.warn("ignored", guesses.ignoredColumnsAt({ columns: columns.map((at) => at + 1) }));
}
