import { limits } from "../../engine/common/limits.js";
import { type Roll, rollOf } from "../../engine/dice/roll.js";
import type { RecordedRoll } from "../../engine/record/record.js";
import type { Ruleset } from "../../engine/turn/ruleset.js";
import { outcomeOf } from "../model/graph.js";
import type { Model } from "../model/model.js";

export interface ShortestGame {
  readonly turns: number;
  readonly rolls: readonly RecordedRoll[];
}

/** A roll costs 1, and a turn more than all the rolls of a shortest game, so that turns are compared first. */
const TURN_COST = limits.maxSquares * limits.maxRollsInTurn;

/** The luckiest game under best play: the fewest turns, and among those the fewest rolls. */
export function shortestGame({ graph, chances, start }: Model): ShortestGame {
  const { nodes, finish, firstEdge, to, turns, outcome, target, ruleset } = graph;
  const cost = new Float64Array(nodes).fill(Number.POSITIVE_INFINITY);
  const cameBy = new Int32Array(nodes);
  const cameFrom = new Int32Array(nodes);
  cost[start] = 0;
  // A set visits what is added during the loop, so it serves as a queue that holds no node twice.
  const waiting = new Set([start]);
  for (const node of waiting) {
    waiting.delete(node);
    for (let edge = firstEdge[node]!; edge < firstEdge[node + 1]!; edge++) {
      const next = to[edge]!;
      const reached = cost[node]! + turns[edge]! * TURN_COST + 1;
      if (chances[edge] === 0 || reached >= cost[next]!) continue;
      cost[next] = reached;
      cameBy[next] = edge;
      cameFrom[next] = node;
      waiting.add(next);
    }
  }

  const rolls: RecordedRoll[] = [];
  for (let node = finish; node !== start; node = cameFrom[node]!) {
    const edge = cameBy[node]!;
    const first = firstEdge[cameFrom[node]!]!;
    const end = firstEdge[cameFrom[node]! + 1]!;
    const isChoice = [edge - 1, edge + 1].some(
      (other) => other >= first && other < end && outcome[other] === outcome[edge],
    );
    const { roll, right } = outcomeOf(graph, edge);
    rolls.push({
      dice: facesFor(ruleset, roll),
      ...(right !== undefined && { right }),
      ...(isChoice && { choice: target[edge]! }),
    });
  }
  return { turns: Math.floor(cost[finish]! / TURN_COST), rolls: rolls.reverse() };
}

/** Some faces that make a roll of this class. */
function facesFor({ dice: { count, sides }, rules }: Ruleset, { total, bonus }: Roll): number[] {
  const even = Array.from({ length: count }, (_, die) => Math.floor((total + die) / count));
  if (rollOf(even, sides, rules.rollAgain).bonus === bonus) return even;
  return even.with(0, even[0]! - 1).with(1, even[1]! + 1);
}
