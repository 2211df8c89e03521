// Jumps that lie along one line would be drawn as one, so they are moved apart, into lanes side by side.

import { type Jump, jumpKind } from "../engine/data/board-data.js";
import { gapAtEnds, intersect, type Segment, shifted, sineBetween } from "./segment.js";
import type { Point } from "./svg.js";

/** How far a jump is moved from the line between its squares' middles, and how much narrower it is drawn. */
export interface Lane {
  readonly aside: number;
  readonly scale: number;
}

/** Two, three or four abreast. Each keeps a jump's ends within their squares. */
const LANES: readonly Lane[] = [
  ...[-25, 25].map((aside) => ({ aside, scale: 1 })),
  ...[-33, 33, 0].map((aside) => ({ aside, scale: 0.66 })),
  ...[-38, 38, -13, 13].map((aside) => ({ aside, scale: 0.48 })),
];
/** From a jump's line to its edge, with a small gap. A snake sways less in a lane. */
export const HALF_WIDTH = { ladder: 24, snake: 38, inLane: 24 };
/** Jumps further apart than this cannot meet, whichever lanes they take. */
const NEAR = 120;
/** Jumps that meet at more than about 25 degrees can be told apart as they are. */
const MAX_SINE = 0.42;
/** A crossing is as hard to read as edges that overlap by about a rail and a half. */
const CROSSING_COST = 15 ** 2;
const PASSES = 4;
/** Every pair is compared. With more jumps than this there is no room to part them anyway. */
const MAX_JUMPS = 300;

interface Placed {
  readonly jump: Jump;
  readonly line: Segment;
  lane?: Lane | undefined;
}

/** Gives a lane to each jump that needs one. The answer does not depend on the order of `jumps`. */
export function assignLanes(
  jumps: readonly Jump[],
  centre: (square: number) => Point,
): (jump: Jump) => Lane | undefined {
  if (jumps.length > MAX_JUMPS) return () => undefined;
  const all = jumps
    .toSorted((a, b) => Math.min(a.from, a.to) - Math.min(b.from, b.to) || a.from - b.from || a.to - b.to)
    .map((jump): Placed => ({ jump, line: [centre(jump.from), centre(jump.to)] }));
  const crowded = all
    .map((one) => ({ one, others: all.filter((other) => other !== one && areAlongside(one.line, other.line)) }))
    .filter(({ one, others }) => overlap(one, others) > 0);

  // Each in turn takes the widest lane that is clear, or else the least covered. Later passes undo early bad guesses.
  const waiting = new Set(crowded.map(({ one }) => one));
  for (let pass = 0; pass < PASSES; pass++) {
    for (const { one, others } of crowded) {
      const settled = others.filter((other) => !waiting.has(other));
      const costs = LANES.map((lane) => costOf({ ...one, lane }, settled) - lane.scale);
      one.lane = LANES[costs.indexOf(Math.min(...costs))];
      waiting.delete(one);
    }
  }
  return ({ from, to }) => all.find(({ jump }) => jump.from === from && jump.to === to)?.lane;
}

function areAlongside(one: Segment, other: Segment): boolean {
  return sineBetween(one, other) < MAX_SINE && gapAtEnds(one, other) < NEAR;
}

function lineOf({ line, lane }: Placed): Segment {
  return shifted(line, lane?.aside ?? 0);
}

function costOf(one: Placed, others: readonly Placed[]): number {
  const crossings = others.filter((other) => intersect(lineOf(one), lineOf(other))).length;
  return overlap(one, others) + CROSSING_COST * crossings;
}

/** How deep a jump lies in others. Two whose ends are all clear are either apart, or cross cleanly. */
function overlap(one: Placed, others: readonly Placed[]): number {
  const halfWidth = ({ jump, lane }: Placed): number =>
    lane ? HALF_WIDTH.inLane * lane.scale : HALF_WIDTH[jumpKind(jump)];
  return others.reduce((sum, other) => {
    const depth = halfWidth(one) + halfWidth(other) - gapAtEnds(lineOf(one), lineOf(other));
    return sum + Math.max(0, depth) ** 2;
  }, 0);
}
