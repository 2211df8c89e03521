import { analysisLimits } from "../common/limits.js";
import { edgeCount } from "../model/graph.js";
import type { Model } from "../model/model.js";
import { deviation } from "../model/moments.js";

/** A lone piece's game, turn by turn. Each list is indexed by the turn's number, from 0 for "before the first". */
export interface Timeline {
  /** The chance of finishing in that turn. */
  readonly finishes: readonly number[];
  /** The chance of still playing after it. */
  readonly plays: readonly number[];
  /** The rolls made in it, on average over all games. */
  readonly rolls: readonly number[];
}

/** Where a piece stands, and whether it must first miss a turn. */
export interface Stand {
  readonly node: number;
  readonly owesTurn: boolean;
}

export interface Precision {
  /** The share of the mean that may lie beyond the last turn tabulated. */
  readonly tail: number;
  readonly maxWork: number;
}

export const EXACT: Precision = { tail: 1e-13, maxWork: analysisLimits.maxTabulationWork };

/** Carrying chances smaller than this would change no figure, and near underflow arithmetic gets very slow. */
const NEGLIGIBLE = 1e-200;

/** Pushes the piece's chances through the graph, a turn at a time. Returns null if the game is too long for that. */
export function timelineOf(
  model: Model,
  { node: from, owesTurn }: Stand,
  precision: Precision = EXACT,
): Timeline | null {
  const { graph, turnsLeft } = model;
  const { nodes, finish } = graph;
  const mean = turnsLeft[from]!;
  const mostTurns = Math.min(analysisLimits.maxTabulatedTurns, precision.maxWork / edgeCount(graph));
  // A long tail is close to geometric, and so falls by a factor of e with each deviation.
  if (!(mean - Math.log(precision.tail) * deviation(model, from) <= mostTurns)) return null;

  // Where the piece may be, three times over: in this turn, at the start of the next, and at the start of the one after.
  const ahead = new Float64Array(3 * nodes);
  const slots = graph.to.map((to, edge) => graph.turns[edge]! * nodes + to);
  ahead[owesTurn ? nodes + from : from] = 1;
  const timeline = { finishes: [0], plays: [1], rolls: [0] };

  while (timeline.plays.length <= 2 * mostTurns) {
    timeline.rolls.push(playTurn(model, slots, ahead));
    ahead.copyWithin(0, nodes).fill(0, 2 * nodes);
    timeline.finishes.push(ahead[finish]!);
    ahead[finish] = 0;

    let plays = 0;
    let turnsToCome = 0;
    for (let square = 0; square < finish; square++) {
      const chance = ahead[square]! + ahead[nodes + square]!;
      if (chance === 0) continue;
      plays += chance;
      turnsToCome += chance * turnsLeft[square]!;
    }
    timeline.plays.push(plays);
    if (turnsToCome <= precision.tail * mean && plays <= precision.tail) return timeline;
  }
  return null;
}

/** Sends this turn's chances along each edge to its slot, and returns the rolls made. One pass does: rolls lead to later nodes. */
function playTurn({ graph, chances }: Model, slots: Int32Array, ahead: Float64Array): number {
  const { nodes, firstEdge } = graph;
  let rolls = 0;
  for (let node = 0; node < nodes; node++) {
    const here = ahead[node]!;
    if (here < NEGLIGIBLE) continue;
    rolls += here;
    for (let edge = firstEdge[node]!, end = firstEdge[node + 1]!; edge < end; edge++) {
      ahead[slots[edge]!]! += here * chances[edge]!;
    }
  }
  return rolls;
}

/** Rounding must not decide a chance that is exactly a half, or a tie between two turns. */
const ROUNDING = 1e-12;

/** The first turn by which at least this share of games has ended, given the chance of still playing after each. */
export function quantile(plays: readonly number[], share: number): number {
  return plays.findIndex((chance) => chance <= 1 - share + ROUNDING);
}

export function mode({ finishes }: Timeline): number {
  const highest = finishes.reduce((most, chance) => Math.max(most, chance));
  return finishes.findIndex((chance) => chance >= highest * (1 - ROUNDING));
}
