import { accuracyBySeat } from "../../analysis/common/accuracy.js";
import type { AccuracyOptions } from "../../analysis/common/options.js";
import { asksQuestions, type Rules, rulesInForce } from "../../engine/data/rules.js";
import { warn } from "../output.js";
import { formatAccuracy, namedFigures } from "./format.js";

export interface AccuracyFlags {
  readonly accuracy?: readonly number[];
}

/** Each player's accuracy, or null if the rules ask no questions. `--accuracy` then gets a warning. */
export function accuraciesInForce(
  flags: AccuracyOptions,
  seats: number,
  rules: Partial<Rules>,
  ofBoard?: Partial<Rules>,
): number[] | null {
  const accuracies = accuracyBySeat(flags, seats);
  if (asksQuestions(rulesInForce(ofBoard, rules))) return accuracies;
  if (flags.accuracy !== undefined)
    warn("No questions are asked, so --accuracy changes nothing. Add --ask rolls or --ask jumps.");
  return null;
}

/** What the figures assume of the answers, as a sentence. */
export function accuracySummary(accuracies: readonly number[], names: readonly string[]): string {
  const distinct = [...new Set(accuracies)].map(formatAccuracy);
  return distinct.length === 1
    ? `Answers are taken to be right ${distinct[0]} of the time.`
    : `Answers are taken to be right this often: ${namedFigures(accuracies.map(formatAccuracy), names)}.`;
}
