import { LaddersError } from "../../engine/common/errors.js";
import type { Message } from "../../engine/common/messages.js";
import { fileMessages, type Limit } from "./messages.js";

const MOST_FILE_MEBIBYTES = 1;
export const MOST_FILE_BYTES = MOST_FILE_MEBIBYTES * 1024 * 1024;
const DEEPEST_NESTING = 20;

export function refuseIfTooLarge(bytes: number): void {
  if (bytes > MOST_FILE_BYTES)
    throw new LaddersError("limit", fileMessages.tooLarge({ mebibytes: MOST_FILE_MEBIBYTES }));
}

/** Stops work on a file that is small enough in bytes, but would still take too much time or memory to read. */
export function refuseIfTooMany(found: number, most: number, explain: (limit: Limit) => Message): void {
  if (found > most) throw new LaddersError("limit", explain({ most }));
}

export function refuseIfTooDeep(depth: number): void {
  refuseIfTooMany(depth, DEEPEST_NESTING, fileMessages.tooDeep);
}
