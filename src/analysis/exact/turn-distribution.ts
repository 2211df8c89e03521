import { analysisLimits } from "../common/limits.js";
import { edgeCount } from "../model/graph.js";
import type { Model, PiecePosition } from "../model/model.js";
import { deviation } from "../model/moments.js";

/** A lone piece's game, turn by turn. Each list is indexed by the turn's number, from 0 for "before the first". */
export interface TurnDistribution {
  /** The chance of finishing in that turn. */
  readonly finishes: readonly number[];
  /** The chance of still playing after it. */
  readonly stillPlaying: readonly number[];
  /** The rolls made in it, on average over all games. */
  readonly rolls: readonly number[];
}

export interface Precision {
  /** The share of the mean that may lie beyond the last turn tabulated. */
  readonly tail: number;
  readonly maxWork: number;
}

export const FULL_PRECISION: Precision = { tail: 1e-13, maxWork: analysisLimits.maxTabulationWork };

/** Carrying chances smaller than this would change no figure, and near underflow arithmetic gets very slow. */
const NEGLIGIBLE = 1e-200;

/** Pushes the piece's chances through the graph, a turn at a time. Returns null if the game is too long for that. */
export function turnDistributionOf(
  { model, node: from, owesTurn }: PiecePosition,
  precision: Precision = FULL_PRECISION,
): TurnDistribution | null {
  const { graph, turnsLeft } = model;
  const { nodes, finish } = graph;
  const mean = turnsLeft[from]!;
  const mostTurns = Math.min(analysisLimits.maxTabulatedTurns, precision.maxWork / edgeCount(graph));
  // A long tail is close to geometric, and so falls by a factor of e with each deviation.
  if (!(mean - Math.log(precision.tail) * deviation(model, from) <= mostTurns)) return null;

  // The chance of being on each node, in three blocks: in this turn, at the start of the next, and at the start of the one after.
  const ahead = new Float64Array(3 * nodes);
  // For each edge, the index in `ahead` that it leads to.
  const destinations = graph.to.map((to, edge) => graph.turns[edge]! * nodes + to);
  ahead[owesTurn ? nodes + from : from] = 1;
  const distribution = { finishes: [0], stillPlaying: [1], rolls: [0] };

  while (distribution.stillPlaying.length <= 2 * mostTurns) {
    distribution.rolls.push(playTurn(model, destinations, ahead));
    ahead.copyWithin(0, nodes).fill(0, 2 * nodes);
    distribution.finishes.push(ahead[finish]!);
    ahead[finish] = 0;

    let stillPlaying = 0;
    let turnsToCome = 0;
    for (let square = 0; square < finish; square++) {
      const chance = ahead[square]! + ahead[nodes + square]!;
      if (chance === 0) continue;
      stillPlaying += chance;
      turnsToCome += chance * turnsLeft[square]!;
    }
    distribution.stillPlaying.push(stillPlaying);
    if (turnsToCome <= precision.tail * mean && stillPlaying <= precision.tail) return distribution;
  }
  return null;
}

/**
 * Sends this turn's chances along each edge, and returns the rolls made. One pass is enough, since a roll that does not
 * end the turn leads to a later node.
 */
function playTurn({ graph, chances }: Model, destinations: Int32Array, ahead: Float64Array): number {
  const { nodes, firstEdge } = graph;
  let rolls = 0;
  for (let node = 0; node < nodes; node++) {
    const here = ahead[node]!;
    if (here < NEGLIGIBLE) continue;
    rolls += here;
    for (let edge = firstEdge[node]!, end = firstEdge[node + 1]!; edge < end; edge++) {
      ahead[destinations[edge]!]! += here * chances[edge]!;
    }
  }
  return rolls;
}

/** Rounding must not decide a chance that is exactly a half, or a tie between two turns. */
const ROUNDING = 1e-12;

/** The first turn by which at least this share of games has ended, given the chance of still playing after each. */
export function quantile(stillPlaying: readonly number[], share: number): number {
  return stillPlaying.findIndex((chance) => chance <= 1 - share + ROUNDING);
}

export function mode({ finishes }: TurnDistribution): number {
  const highest = finishes.reduce((most, chance) => Math.max(most, chance));
  return finishes.findIndex((chance) => chance >= highest * (1 - ROUNDING));
}
