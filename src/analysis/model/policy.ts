// A policy says which target the piece takes wherever a roll offers a choice. It is stored as a chance for each edge:
// the outcome's chance on the edge that is taken, and 0 on the others.

import { edgeCount, type Graph, outcomeOf } from "./graph.js";

/** A first policy. It need not be good, but it must reach the finish, or nothing could be compared with it. */
export function initialPolicy(graph: Graph): Float64Array {
  const chances = new Float64Array(edgeCount(graph));
  for (let edge = 0; edge < chances.length; edge++) chances[edge] = outcomeOf(graph, edge).chance;
  if (graph.hasChoices) {
    const rollsToFinish = luckyRollsToFinish(graph, chances);
    choose(graph, chances, (first, end) => cheapest(first, end, (edge) => rollsToFinish[graph.to[edge]!]!, 0));
  }
  return chances;
}

/** Changes each choice that is clearly beaten. Returns whether any was. */
export function improvePolicy(graph: Graph, chances: Float64Array, turnsLeft: Float64Array): boolean {
  const costOf = turnsAfter(graph, turnsLeft);
  return choose(graph, chances, (first, end) => {
    const best = cheapest(first, end, costOf, 0);
    let current = first;
    while (chances[current] === 0) current++;
    return costOf(current) - costOf(best) > tieWithin(costOf(best)) ? best : current;
  });
}

/**
 * Improves the choices further from estimates of the turns left, which cost less than another solve. The estimates
 * start as a solved policy's turns and can only fall, so no change makes the policy worse.
 * With one roll a turn it gains little. With bonus rolls it can save a third of the time, or bring a board within the limit.
 */
export function lookAhead(graph: Graph, chances: Float64Array, turnsLeft: Float64Array, sweeps: number): void {
  const { nodes, firstEdge, to, turns } = graph;
  const estimates = turnsLeft.slice();
  for (let sweep = 0; sweep < sweeps; sweep++) {
    for (let node = nodes - 1; node >= 0; node--) {
      let estimate = 0;
      for (let edge = firstEdge[node]!; edge < firstEdge[node + 1]!; edge++) {
        if (chances[edge]! > 0) estimate += chances[edge]! * (turns[edge]! + estimates[to[edge]!]!);
      }
      estimates[node] = estimate;
    }
    improvePolicy(graph, chances, estimates);
  }
}

/** Among targets that are as good as each other, takes the highest. Returns whether that changed any choice. */
export function settleTies(graph: Graph, chances: Float64Array, turnsLeft: Float64Array): boolean {
  const costOf = turnsAfter(graph, turnsLeft);
  return choose(graph, chances, (first, end) => cheapest(first, end, costOf, TIE));
}

/** The edge that a solved policy takes among those of one outcome, from a node. */
export function bestEdge(
  graph: Graph,
  chances: Float64Array,
  turnsLeft: Float64Array,
  node: number,
  outcome: number,
): number {
  const first = graph.outcome.indexOf(outcome, graph.firstEdge[node]);
  const end = endOfOutcome(graph, node, first);
  const taken = chances.subarray(first, end).findIndex((chance) => chance > 0);
  // A policy says nothing of an outcome that has no chance, yet a player who is taken to be always right may be wrong.
  return taken >= 0 ? first + taken : cheapest(first, end, turnsAfter(graph, turnsLeft), TIE);
}

const TIE = 1e-9;

/** On a very long game, rounding alone can exceed the usual tie, and choices would change back and forth for ever. */
function tieWithin(turns: number): number {
  return Math.max(TIE, 16 * Number.EPSILON * turns);
}

function turnsAfter({ to, turns }: Graph, turnsLeft: Float64Array): (edge: number) => number {
  return (edge) => turns[edge]! + turnsLeft[to[edge]!]!;
}

/** The last edge within `tie` of the cheapest. Targets rise from edge to edge. */
function cheapest(first: number, end: number, costOf: (edge: number) => number, tie: number): number {
  let least = Number.POSITIVE_INFINITY;
  for (let edge = first; edge < end; edge++) least = Math.min(least, costOf(edge));
  let edge = end - 1;
  while (costOf(edge) > least + tie) edge--;
  return edge;
}

function endOfOutcome({ firstEdge, outcome }: Graph, node: number, first: number): number {
  let end = first + 1;
  while (end < firstEdge[node + 1]! && outcome[end] === outcome[first]) end++;
  return end;
}

/** Asks `pick` about every outcome that offers a choice. Returns whether any answer was new. */
function choose(graph: Graph, chances: Float64Array, pick: (first: number, end: number) => number): boolean {
  const { nodes, firstEdge } = graph;
  let hasChanged = false;
  for (let node = 0; node < nodes; node++) {
    for (let first = firstEdge[node]!, end = first; first < firstEdge[node + 1]!; first = end) {
      end = endOfOutcome(graph, node, first);
      if (end - first === 1) continue;
      const { chance } = outcomeOf(graph, first);
      if (chance === 0) continue;
      const picked = pick(first, end);
      hasChanged ||= chances[picked] === 0;
      chances.fill(0, first, end);
      chances[picked] = chance;
    }
  }
  return hasChanged;
}

/** For each node, a number of lucky rolls that would reach the finish. Always choosing the lowest must end the game. */
function luckyRollsToFinish({ nodes, finish, firstEdge, to }: Graph, chances: Float64Array): Float64Array {
  const rolls = new Float64Array(nodes).fill(Number.POSITIVE_INFINITY);
  rolls[finish] = 0;
  for (let foundMore = true; foundMore; ) {
    foundMore = false;
    for (let node = nodes - 1; node >= 0; node--) {
      const before = rolls[node]!;
      for (let edge = firstEdge[node]!; edge < firstEdge[node + 1]!; edge++) {
        if (chances[edge]! > 0) rolls[node] = Math.min(rolls[node]!, rolls[to[edge]!]! + 1);
      }
      foundMore ||= Number.isFinite(rolls[node]) && !Number.isFinite(before);
    }
  }
  return rolls;
}
