// The rules about answers that all shapes share.

import { deckLimits } from "../../../questions/deck.js";
import { withoutAccents } from "../../input/accents.js";
import { plainNumber } from "../../input/numbers.js";
import { faults, notes } from "./messages.js";
import type { ParsedQuestion } from "./parsed-deck.js";

export type Answers = Omit<ParsedQuestion, "text">;

export interface WeightedAnswer {
  readonly text: string;
  /** Its share of the marks, in per cent. */
  readonly weight: number;
}

/** Far more than a question may have, so that one with too many is still told so. */
export const MOST_ANSWERS_READ = 5 * deckLimits.maxAnswers;

const TRUE = /^(true|t|v|verdader[oa]|cierto|verdadeir[oa]|certo|vrai|wahr|richtig|benar|सही|सत्य|सच|صح|صحيح|صواب)$/i;
const FALSE = /^(false|f|fals[oa]|errado|faux|falsch|salah|गलत|असत्य|झूठ|خطا|خاطي)$/i;
const LONGEST_TRUTH_VALUE = 20;

/** Undefined unless the cell says true or false, in one of the page's languages. */
export function truthValueOf(cell: string): boolean | undefined {
  const word = withoutAccents(cell.slice(0, LONGEST_TRUTH_VALUE));
  return TRUE.test(word) ? true : FALSE.test(word) ? false : undefined;
}

export function trueOrFalse(isTrue: boolean): Answers {
  return isTrue ? { right: ["True"], wrong: ["False"] } : { right: ["False"], wrong: ["True"] };
}

export function choiceOf(right: readonly string[], wrong: readonly string[]): Answers {
  if (right.length === 0) return { fault: faults.noKey() };
  const spelled = [...right, "/", ...wrong].join("").toLowerCase();
  if (spelled === "true/false" || spelled === "false/true") return trueOrFalse(spelled === "true/false");
  return { right, wrong, notes: right.length > 1 && wrong.length === 0 ? [notes.allRight()] : [] };
}

/** `right` holds indexes. An empty option only keeps the others in their places. */
export function choiceAmong(options: readonly string[], right: readonly number[]): Answers {
  const wrong = options.filter((option, index) => option !== "" && !right.includes(index));
  return choiceOf(
    options.filter((_, index) => right.includes(index)),
    wrong,
  );
}

/** The right answers are those with full marks, or else all that earn any. */
function best<Answer extends WeightedAnswer>(answers: readonly Answer[]): Answer[] {
  const full = answers.filter(({ weight }) => weight >= 100);
  return full.length > 0 ? full : answers.filter(({ weight }) => weight > 0);
}

const textsOf = (answers: readonly WeightedAnswer[]): string[] => answers.map(({ text }) => text);

export function weightedChoice(answers: readonly WeightedAnswer[]): Answers {
  const right = new Set(best(answers));
  return choiceOf(textsOf([...right]), textsOf(answers.filter((answer) => !right.has(answer))));
}

/** In Moodle a * stands for any text. One within an answer may as well be a times sign, so it stays. */
export function weightedTyped(answers: readonly WeightedAnswer[]): Answers {
  const given = textsOf(best(answers));
  const right = given.map((text) => text.replace(/^\*|(?<!\\)\*$/g, "").replaceAll("\\*", "*")).filter(Boolean);
  if (right.length === 0) return { fault: faults.noKey() };
  return { right, notes: given.some((text) => /^\*|(?<!\\)\*$/.test(text)) ? [notes.wildcard()] : [] };
}

/** A question has one tolerance, so it takes the smallest of its right answers'. */
export function weightedNumbers(answers: readonly (WeightedAnswer & { tolerance: string })[]): Answers {
  const right = best(answers.filter(({ text }) => text !== "*"));
  if (right.length === 0) return { fault: faults.noKey() };
  const numbers = right.flatMap(({ text, tolerance }) => [text, tolerance || "0"]);
  const found = numbers.find((text) => Number.isNaN(decimalIn(text)));
  if (found !== undefined) return { fault: faults.badNumber({ found }) };
  const tolerances = right.map(({ tolerance }) => Math.abs(decimalIn(tolerance || "0")));
  return { right: textsOf(right), tolerance: tolerances.reduce((least, next) => Math.min(least, next)) };
}

/** The middle of a range, and how far its ends are from there. */
export function middleOf(low: string, high: string): { text: string; tolerance: string } {
  const middle = (decimalIn(low) + decimalIn(high)) / 2;
  if (Number.isNaN(middle)) return { text: `${low}..${high}`, tolerance: "" };
  // The subtraction leaves an error in the last digits of the larger number.
  const reach = Number((decimalIn(high) - middle).toPrecision(9));
  return { text: plainNumber(middle), tolerance: String(reach) };
}

/** NaN unless the text is a number, with a decimal point or comma. */
export function decimalIn(text: string): number {
  return text.trim() === "" ? Number.NaN : Number(text.replace(",", "."));
}

/** A cell that is no number is passed on as text, for the question's check to refuse. */
export function toleranceIn(cell: string): number | string | undefined {
  const tolerance = decimalIn(cell.replace(/^±/, ""));
  return Number.isNaN(tolerance) ? cell || undefined : tolerance;
}
