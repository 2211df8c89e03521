import { LaddersError } from "../../engine/common/errors.js";
import type { Message } from "../../engine/common/messages.js";
import { fileMessages, type Limit } from "./messages.js";

const MEBIBYTE = 1024 * 1024;
export const MOST_BOARD_BYTES = MEBIBYTE;
export const MOST_UNPACKED_BYTES = 8 * MEBIBYTE;
/** A board with its deck. Whatever reads boards must fetch this much of a file, in case it is one. */
export const MOST_LESSON_BYTES = 8 * MEBIBYTE;
export const MOST_LINES = 100_000;
/** Room for a jump on each of 10,000 squares, and as many lines of other things. */
export const MOST_ROWS = 20_000;
export const MOST_COLUMNS = 1000;
export const MOST_CELLS = 200_000;
const DEEPEST_NESTING = 20;

export function refuseIfTooLarge(bytes: number, mostBytes: number, explain = fileMessages.tooLarge): void {
  if (bytes > mostBytes) throw new LaddersError("limit", explain({ mebibytes: mostBytes / MEBIBYTE }));
}

/** Stops work on a file that is small enough in bytes, but would still take too much time or memory to read. */
export function refuseIfTooMany(found: number, most: number, explain: (limit: Limit) => Message): void {
  if (found > most) throw new LaddersError("limit", explain({ most }));
}

export function refuseIfTooDeep(depth: number): void {
  refuseIfTooMany(depth, DEEPEST_NESTING, fileMessages.tooDeep);
}

/** Counts the matches of a global pattern without keeping them, as a cheap estimate of what parsing would cost. */
export function refuseIfTooManyMatches(
  text: string,
  pattern: RegExp,
  most: number,
  explain: (limit: Limit) => Message,
): void {
  const finder = new RegExp(pattern);
  for (let found = 1; finder.test(text); found++) refuseIfTooMany(found, most, explain);
}
