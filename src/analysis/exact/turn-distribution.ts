import { analysisLimits } from "../common/limits.js";
import { edgeCount, type Graph } from "../model/graph.js";
import type { Model } from "../model/model.js";
import { deviation, questionChances } from "../model/moments.js";
import type { PiecePosition } from "../model/positions.js";

/** A lone piece's game, turn by turn. Each list is indexed by the turn's number, from 0 for "before the first". */
export interface TurnDistribution {
  /** The chance of finishing in that turn. */
  readonly finishes: readonly number[];
  /** The chance of still playing after it. */
  readonly stillPlaying: readonly number[];
  /** The rolls made in it, on average over all games. */
  readonly rolls: readonly number[];
  /** The questions asked in it, likewise. */
  readonly questions: readonly number[];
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
  { model, node: from, turnsOwed }: PiecePosition,
  precision: Precision = FULL_PRECISION,
): TurnDistribution | null {
  const { graph, turnsLeft } = model;
  const { nodes, finish } = graph;
  const mean = turnsLeft[from]!;
  const mostTurns = Math.min(analysisLimits.maxTabulatedTurns, precision.maxWork / workPerTurn(graph));
  // A long tail is close to geometric, and so falls by a factor of e with each deviation.
  if (!(mean - Math.log(precision.tail) * deviation(model, from) <= mostTurns)) return null;

  // The chance of being on each node, in a block for this turn and one for each later turn that a roll can lead to.
  const blocks = 1 + Math.max(graph.mostTurns, turnsOwed);
  const ahead = new Float64Array(blocks * nodes);
  // For each edge, the index in `ahead` that it leads to.
  const destinations = graph.to.map((to, edge) => graph.turns[edge]! * nodes + to);
  ahead[turnsOwed * nodes + from] = 1;
  const asks = graph.hasQuestions ? questionChances(model) : null;
  const distribution = { finishes: [0], stillPlaying: [1], rolls: [0], questions: [0] };

  while (distribution.stillPlaying.length <= 2 * mostTurns) {
    distribution.rolls.push(playTurn(model, destinations, ahead));
    distribution.questions.push(asks ? questionsInTurn(asks, ahead) : 0);
    ahead.copyWithin(0, nodes).fill(0, (blocks - 1) * nodes);
    distribution.finishes.push(ahead[finish]!);
    ahead[finish] = 0;

    let stillPlaying = 0;
    let turnsToCome = 0;
    for (let square = 0; square < finish; square++) {
      let chance = ahead[square]!;
      for (let block = 1; block < blocks - 1; block++) chance += ahead[block * nodes + square]!;
      if (chance === 0) continue;
      stillPlaying += chance;
      turnsToCome += chance * turnsLeft[square]!;
    }
    distribution.stillPlaying.push(stillPlaying);
    if (turnsToCome <= precision.tail * mean && stillPlaying <= precision.tail) return distribution;
  }
  return null;
}

/** A pass over the edges, and another over the nodes for each turn after the first that a piece can miss in a row. */
export function workPerTurn(graph: Graph): number {
  return edgeCount(graph) + graph.nodes * Math.max(0, graph.mostTurns - 2);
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

/** Once a turn is played, the first block of `ahead` holds the chance that a roll was made from each node. */
function questionsInTurn(asks: Float64Array, ahead: Float64Array): number {
  let questions = 0;
  for (let node = 0; node < asks.length; node++)
    if (ahead[node]! >= NEGLIGIBLE) questions += ahead[node]! * asks[node]!;
  return questions;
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
