// Estimates of what loaded games hold. A few hundred costly ones, each within every limit, could fill a small heap.

import { getHeapStatistics } from "node:v8";
import type { Course } from "../../engine/course.js";
import { costOf } from "./cost.js";
import type { Room } from "./room.js";

export const BYTES_FOR_ROOMS: number = getHeapStatistics().heap_size_limit / 4;
export const BYTES_PER_EVENT = 400;
/** Once every kind of piece has its plays remembered, and best play has been solved for. */
const BYTES_PER_COST = 300;
const BYTES_PER_COURSE = 20_000;
const BYTES_PER_ROOM = 2000;

/** A course that is among those already `counted` is shared, and takes nothing more. */
export function bytesOf({ course, seq }: Room, counted?: ReadonlySet<Course>): number {
  const own = BYTES_PER_ROOM + seq * BYTES_PER_EVENT;
  if (counted?.has(course)) return own;
  return own + BYTES_PER_COURSE + costOf(course) * BYTES_PER_COST + 2 * (course.board.name?.length ?? 0);
}
