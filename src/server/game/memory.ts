// Estimates of what loaded games hold. A few hundred costly ones, each within every limit, could fill a small heap.

import { getHeapStatistics } from "node:v8";
import type { Ruleset } from "../../engine/turn/ruleset.js";
import { costOf } from "./cost.js";
import type { Room } from "./room.js";

export const BYTES_FOR_ROOMS: number = getHeapStatistics().heap_size_limit / 4;
export const BYTES_PER_EVENT = 400;
/** Once every kind of piece has its plays remembered, and best play has been solved for. */
const BYTES_PER_COST = 300;
const BYTES_PER_RULESET = 20_000;
const BYTES_PER_ROOM = 2000;

/** A ruleset that is among those already `counted` is shared, and takes nothing more. */
export function bytesOf({ ruleset, seq }: Room, counted?: ReadonlySet<Ruleset>): number {
  const own = BYTES_PER_ROOM + seq * BYTES_PER_EVENT;
  if (counted?.has(ruleset)) return own;
  return own + BYTES_PER_RULESET + costOf(ruleset) * BYTES_PER_COST + 2 * (ruleset.board.name?.length ?? 0);
}
