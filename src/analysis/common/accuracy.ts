import { LaddersError } from "../../engine/common/errors.js";
import { checkedAccuracy, DEFAULT_ACCURACY } from "../../engine/dice/bot-answer.js";
import { messages } from "./messages.js";
import type { AccuracyOptions } from "./options.js";

export function accuracyBySeat(options: AccuracyOptions, seats: number): number[] {
  const given = accuraciesIn(options);
  if (given.length === 1) return new Array(seats).fill(given[0]);
  if (given.length === seats) return given;
  throw new LaddersError("bad-rules", messages.accuracyCount({ seats, found: given.length }));
}

export function loneAccuracy(options: AccuracyOptions): number {
  return accuraciesIn(options)[0]!;
}

function accuraciesIn({ accuracy = DEFAULT_ACCURACY }: AccuracyOptions): number[] {
  const given: readonly unknown[] = Array.isArray(accuracy) && accuracy.length > 0 ? accuracy : [accuracy];
  return Array.from(given, checkedAccuracy);
}
