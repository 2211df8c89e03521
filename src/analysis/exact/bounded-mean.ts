// A fast path to the mean alone, for large boards with long snakes, on which elimination is at its slowest.
// With 1,000 jumps of any length on 10,000 squares it is over three times as quick.

import type { Graph } from "../model/graph.js";

/** Elimination is quicker until about this many snakes' tails lie below a square with their heads above it. */
const MANY_SNAKES = 60;
const MOST_SWEEPS = 100;
const PRECISION = 1e-11;

export function hasManyLongSnakes({ nodes, finish, firstEdge, to, hasChoices }: Graph): boolean {
  if (hasChoices || nodes > finish + 1 || finish < 4 * MANY_SNAKES) return false;
  const longestFall = new Int32Array(nodes);
  for (let node = 0; node < nodes; node++) {
    for (let edge = firstEdge[node]!; edge < firstEdge[node + 1]!; edge++) {
      if (to[edge]! < node) longestFall[to[edge]!] = node - to[edge]!;
    }
  }
  return longestFall.reduce((sum, fall) => sum + fall) / nodes > MANY_SNAKES;
}

/**
 * The mean turns, found by closing in on it from both sides. Returns null if the bounds do not meet.
 *
 * A game is cut into legs, each of which ends when the piece next goes down. One sweep of the board gives, from every
 * square, the turns spent in one more leg and the chance of finishing in it. If turns ÷ chance lies between `low` and
 * `high` on every square, it does for all later legs together, which bounds the rest of the sum. After a few long
 * snakes it hardly matters where a piece began, so `low` and `high` soon meet.
 */
export function boundedMean(graph: Graph, chances: Float64Array): number | null {
  const start = graph.ruleset.rules.start;
  let leg: Leg = { turns: new Float64Array(graph.nodes), finishes: new Float64Array(graph.nodes) };
  let spare: Leg = { turns: new Float64Array(graph.nodes), finishes: new Float64Array(graph.nodes) };
  let turns = 0;
  let finished = 0;
  for (let sweep = 0; sweep < MOST_SWEEPS; sweep++) {
    [leg, spare] = [spare, leg];
    const { low, high } = nextLeg(graph, chances, spare, leg, sweep === 0 ? 1 : 0);
    turns += leg.turns[start]!;
    finished += leg.finishes[start]!;
    const mean = turns + (1 - finished) * low;
    // The second term is what rounding in `finished` could hide.
    if ((1 - finished) * (high - low) + 1e-15 * high <= PRECISION * mean && Number.isFinite(mean)) return mean;
  }
  return null;
}

interface Leg {
  readonly turns: Float64Array;
  readonly finishes: Float64Array;
}

/** Fills `next` from `last`. `first` is 1 for the first leg, and 0 after. */
function nextLeg(
  graph: Graph,
  chances: Float64Array,
  last: Leg,
  next: Leg,
  first: 0 | 1,
): { low: number; high: number } {
  const { finish, firstEdge, to, turns } = graph;
  let low = Number.POSITIVE_INFINITY;
  let high = 0;
  next.finishes[finish] = first;
  for (let node = finish - 1; node >= graph.ruleset.rules.start; node--) {
    let spent = 0;
    let finishes = 0;
    let leaves = 0;
    for (let edge = firstEdge[node]!, end = firstEdge[node + 1]!; edge < end; edge++) {
      const chance = chances[edge]!;
      const other = to[edge]!;
      if (first === 1) spent += chance * turns[edge]!;
      if (other === node) continue;
      const leg = other > node ? next : last;
      spent += chance * leg.turns[other]!;
      finishes += chance * leg.finishes[other]!;
      leaves += chance;
    }
    next.turns[node] = spent / leaves;
    next.finishes[node] = finishes / leaves;
    if (spent === 0 && finishes === 0) continue;
    low = Math.min(low, spent / finishes);
    high = Math.max(high, spent / finishes);
  }
  return { low, high };
}
