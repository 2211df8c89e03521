import type { Model } from "./model.js";
import { type Race, raceOf } from "./race.js";
import { estimateRace, type StandardErrors } from "./simulation/estimate.js";
import { EXACT, type Precision, type Stand, type Timeline, timelineOf } from "./timeline.js";

export interface Seat extends Stand {
  readonly model: Model;
}

export interface TableOdds {
  /** Null where the game is too long to tabulate. */
  readonly race: Race | null;
  readonly method: "exact" | "simulated";
  readonly standardErrors: StandardErrors | null;
}

export interface Effort extends Precision {
  /** The most games and rolls to simulate, where captures leave no other way. */
  readonly games: number;
  readonly rolls: number;
}

export const THOROUGH: Effort = { ...EXACT, games: 200_000, rolls: 60_000_000 };

export function atStart(model: Model): Seat {
  return { model, node: model.start, owesTurn: false };
}

/** The odds of a game among these seats, of which the first is to roll. */
export function tableOdds(
  seats: readonly Seat[],
  effort: Effort = THOROUGH,
  timelines = new Timelines(effort),
): TableOdds {
  if (seats.length > 1 && seats[0]!.model.graph.course.rules.capture) {
    return { method: "simulated", race: null, standardErrors: null, ...estimateRace(seats, effort) };
  }
  const lone: Timeline[] = [];
  for (const seat of seats) {
    const timeline = timelines.of(seat);
    if (!timeline) return { method: "exact", race: null, standardErrors: null };
    lone.push(timeline);
  }
  return { method: "exact", race: raceOf(lone), standardErrors: null };
}

/** Tabulates each distinct seat once. */
export class Timelines {
  readonly #precision: Precision;
  readonly #known: (Seat & { readonly timeline: Timeline | null })[] = [];

  constructor(precision: Precision) {
    this.#precision = precision;
  }

  of(seat: Seat): Timeline | null {
    const { model, node, owesTurn } = seat;
    const known = this.#known.find(
      (other) => other.model === model && other.node === node && other.owesTurn === owesTurn,
    );
    if (known) return known.timeline;
    // Forty pieces on forty squares must not take forty times the limit.
    const share = Math.min(1, 4 / (this.#known.length + 1));
    const timeline = timelineOf(model, seat, { ...this.#precision, maxWork: this.#precision.maxWork * share });
    this.#known.push({ ...seat, timeline });
    return timeline;
  }
}
