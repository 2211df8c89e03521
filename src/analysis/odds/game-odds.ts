import { exactGameFigures, type GameFigures } from "../exact/game-figures.js";
import {
  FULL_PRECISION,
  type Precision,
  type TurnDistribution,
  turnDistributionOf,
  workPerTurn,
} from "../exact/turn-distribution.js";
import { isSamePosition, type PiecePosition } from "../model/positions.js";
import { estimateGameFigures, type SampleSize, type StandardErrors } from "../simulation/estimate.js";

interface TabulatedPosition extends PiecePosition {
  readonly distribution: TurnDistribution | null;
}

export interface GameOdds {
  /** Null where the game is too long to tabulate. */
  readonly figures: GameFigures | null;
  readonly method: "exact" | "simulated";
  readonly standardErrors: StandardErrors | null;
  /** What the tabulating cost, in multiplications. */
  readonly work: number;
}

/** How hard to try: the precision of exact figures, and the sample size where captures force a simulation. */
export type Effort = Precision & SampleSize;

export const FULL_EFFORT: Effort = { ...FULL_PRECISION, games: 200_000, rolls: 30_000_000 };

/** Up to this many distributions may each take the whole limit on work. With more, they share that total. */
const FULL_SHARES = 3;

/** The odds of a game among these seats, of which the first is to roll. `known` saves tabulating a seat again. */
export function gameOdds(
  seats: readonly PiecePosition[],
  effort: Effort = FULL_EFFORT,
  known?: TabulatedPosition,
): GameOdds {
  if (seats.length > 1 && seats[0]!.model.graph.ruleset.rules.capture) {
    return { method: "simulated", figures: null, standardErrors: null, work: 0, ...estimateGameFigures(seats, effort) };
  }
  const distinct = seats.filter((seat, index) => seats.findIndex((other) => isSamePosition(seat, other)) === index);
  const precision = { ...effort, maxWork: effort.maxWork * Math.min(1, FULL_SHARES / distinct.length) };
  const tabulated: TurnDistribution[] = [];
  let work = 0;
  for (const seat of distinct) {
    const distribution =
      known && isSamePosition(seat, known) ? known.distribution : turnDistributionOf(seat, precision);
    if (!distribution) return { method: "exact", figures: null, standardErrors: null, work };
    tabulated.push(distribution);
    // Each turn passes over the edges once, and over the nodes several times.
    work += distribution.stillPlaying.length * (2 * workPerTurn(seat.model.graph) + 6 * seat.model.graph.nodes);
  }
  const distributions = seats.map((seat) => tabulated[distinct.findIndex((other) => isSamePosition(seat, other))]!);
  return { method: "exact", figures: exactGameFigures(distributions), standardErrors: null, work };
}
