// A policy is the chance of each edge: its roll's chance if the piece takes that target, and else 0.

import { edgeCount, type Graph } from "./graph.js";

/** A first policy. It need not be good, but it must reach the finish, or nothing could be compared with it. */
export function anyWayHome(graph: Graph): Float64Array {
  const { roll, ruleset } = graph;
  const chances = new Float64Array(edgeCount(graph));
  for (let edge = 0; edge < chances.length; edge++) chances[edge] = ruleset.rollClasses[roll[edge]!]!.chance;
  if (graph.hasChoices) {
    const rollsHome = boundOnRollsHome(graph);
    choose(graph, chances, (first, end) => cheapest(first, end, (edge) => rollsHome[graph.to[edge]!]!, 0));
  }
  return chances;
}

/** Changes each choice that is clearly beaten. Returns whether any was. */
export function improve(graph: Graph, chances: Float64Array, turnsLeft: Float64Array): boolean {
  const costOf = turnsAfter(graph, turnsLeft);
  return choose(graph, chances, (first, end) => {
    const best = cheapest(first, end, costOf, 0);
    let present = first;
    while (chances[present] === 0) present++;
    return costOf(present) - costOf(best) > tieWithin(costOf(best)) ? best : present;
  });
}

/**
 * Improves the choices further on estimates alone. From a solved policy's turns these only fall, so no step is for the worse.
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
    improve(graph, chances, estimates);
  }
}

/** Among targets that are as good as each other, takes the highest. Returns whether that changed any choice. */
export function settleTies(graph: Graph, chances: Float64Array, turnsLeft: Float64Array): boolean {
  const costOf = turnsAfter(graph, turnsLeft);
  return choose(graph, chances, (first, end) => cheapest(first, end, costOf, TIE));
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

/** Asks `pick` about every roll that offers a choice. Returns whether any answer was new. */
function choose(graph: Graph, chances: Float64Array, pick: (first: number, end: number) => number): boolean {
  const { nodes, firstEdge, roll, ruleset } = graph;
  let hasChanged = false;
  for (let node = 0; node < nodes; node++) {
    for (let first = firstEdge[node]!, end = first; first < firstEdge[node + 1]!; first = end) {
      while (end < firstEdge[node + 1]! && roll[end] === roll[first]) end++;
      if (end - first === 1) continue;
      const picked = pick(first, end);
      hasChanged ||= chances[picked] === 0;
      chances.fill(0, first, end);
      chances[picked] = ruleset.rollClasses[roll[first]!]!.chance;
    }
  }
  return hasChanged;
}

/** For each node, a number of lucky rolls that would get it home. Always going for the lowest must end the game. */
function boundOnRollsHome({ nodes, finish, firstEdge, to }: Graph): Float64Array {
  const rolls = new Float64Array(nodes).fill(Number.POSITIVE_INFINITY);
  rolls[finish] = 0;
  for (let foundMore = true; foundMore; ) {
    foundMore = false;
    for (let node = nodes - 1; node >= 0; node--) {
      const before = rolls[node]!;
      for (let edge = firstEdge[node]!; edge < firstEdge[node + 1]!; edge++) {
        rolls[node] = Math.min(rolls[node]!, rolls[to[edge]!]! + 1);
      }
      foundMore ||= Number.isFinite(rolls[node]) && !Number.isFinite(before);
    }
  }
  return rolls;
}
