// Whether a bot answers rightly. It has a chance of its own, so that no roll depends on whether a question was asked.

import { LaddersError } from "../common/errors.js";
import { quote } from "../common/unchecked.js";
import { ANSWER_BYTES, type Dice, type DiceWithAnswers } from "./dice.js";

/** The chance of a right answer, where none is given. */
export const DEFAULT_ACCURACY = 0.75;

/**
 * Whether a bot gets the question of roll number `index` right.
 *
 * Scripted dice and a program's own have no seed to follow, and throwing them again might change their later rolls.
 * For those the answer follows from `index` and from `position`, any numbers that tell one game from another.
 */
export function botAnswerAt(
  dice: Dice,
  index: number,
  accuracy: number = DEFAULT_ACCURACY,
  position: readonly number[] = [],
): boolean {
  const bytes = (dice as Partial<DiceWithAnswers>)[ANSWER_BYTES]?.(index);
  const word = [index, ...(bytes ?? position)].reduce(mix, 0);
  return word / 2 ** 32 < accuracy;
}

export function checkedAccuracy(accuracy: unknown): number {
  if (typeof accuracy === "number" && accuracy > 0 && accuracy <= 1) return accuracy;
  throw new LaddersError("bad-rules", `An accuracy is above 0 and up to 1, such as 0.75; found ${quote(accuracy)}.`);
}

/** Folds a number into a 32-bit hash, with the finishing step of MurmurHash3. */
function mix(hash: number, value: number): number {
  let word = (hash ^ value) + 0x9e3779b9;
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return (word ^ (word >>> 16)) >>> 0;
}
