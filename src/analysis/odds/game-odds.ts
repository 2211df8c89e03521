import { type Race, raceOf } from "../exact/game-figures.js";
import { EXACT, type Precision, type Stand, type Timeline, timelineOf } from "../exact/turn-distribution.js";
import { edgeCount } from "../model/graph.js";
import type { Model } from "../model/model.js";
import { estimateRace, type StandardErrors } from "../simulation/estimate.js";

export interface Seat extends Stand {
  readonly model: Model;
}

interface TabulatedSeat extends Seat {
  readonly timeline: Timeline | null;
}

export interface TableOdds {
  /** Null where the game is too long to tabulate. */
  readonly race: Race | null;
  readonly method: "exact" | "simulated";
  readonly standardErrors: StandardErrors | null;
  /** What the tabulating cost, in multiplications. */
  readonly work: number;
}

export interface Effort extends Precision {
  /** The most games and rolls to simulate, where captures leave no other way. */
  readonly games: number;
  readonly rolls: number;
}

export const THOROUGH: Effort = { ...EXACT, games: 200_000, rolls: 30_000_000 };

export function atStart(model: Model): Seat {
  return { model, node: model.start, owesTurn: false };
}

/** So many timelines may each take the whole limit on work. More have to share it. */
const FULL_SHARES = 3;

/** The odds of a game among these seats, of which the first is to roll. `known` saves tabulating a seat again. */
export function tableOdds(seats: readonly Seat[], effort: Effort = THOROUGH, known?: TabulatedSeat): TableOdds {
  if (seats.length > 1 && seats[0]!.model.graph.ruleset.rules.capture) {
    return { method: "simulated", race: null, standardErrors: null, work: 0, ...estimateRace(seats, effort) };
  }
  const distinct = seats.filter((seat, index) => seats.findIndex((other) => isAlike(seat, other)) === index);
  const precision = { ...effort, maxWork: effort.maxWork * Math.min(1, FULL_SHARES / distinct.length) };
  const tabulated: Timeline[] = [];
  let work = 0;
  for (const seat of distinct) {
    const timeline = known && isAlike(seat, known) ? known.timeline : timelineOf(seat.model, seat, precision);
    if (!timeline) return { method: "exact", race: null, standardErrors: null, work };
    tabulated.push(timeline);
    // Each turn passes over the edges once, and over the nodes several times.
    work += timeline.plays.length * (2 * edgeCount(seat.model.graph) + 6 * seat.model.graph.nodes);
  }
  const timelines = seats.map((seat) => tabulated[distinct.findIndex((other) => isAlike(seat, other))]!);
  return { method: "exact", race: raceOf(timelines), standardErrors: null, work };
}

function isAlike(one: Seat, other: Seat): boolean {
  return one.model === other.model && one.node === other.node && one.owesTurn === other.owesTurn;
}
