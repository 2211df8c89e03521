import { outcomeOf } from "./graph.js";
import { costPerRoll, type Model } from "./model.js";

export function meanTurns({ turnsLeft, start }: Model): number {
  return turnsLeft[start]!;
}

export function meanRolls({ graph, chances, solver, start }: Model): number {
  return solver.solve(costPerRoll(graph, chances, () => 1))[start]!;
}

export function meanQuestions(model: Model): number {
  return model.graph.hasQuestions ? model.solver.solve(questionChances(model))[model.start]! : 0;
}

/** For each node, the chance that its next roll brings a question. */
export function questionChances({ graph, chances }: Model): Float64Array {
  return costPerRoll(graph, chances, (edge) => (outcomeOf(graph, edge).right === undefined ? 0 : 1));
}

/** Past this mean, the small differences between neighbouring squares are lost in rounding. */
const LONG_GAME = 1e9;

/** The standard deviation of the turns from a node. */
export function deviation({ graph, chances, solver, turnsLeft }: Model, from: number): number {
  const { turns, to } = graph;
  const mean = turnsLeft[from]!;
  if (mean < LONG_GAME) {
    // The variance is the sum, over all rolls, of the squared change that each makes to the expected length.
    const squaredChange = (edge: number, node: number): number =>
      (turns[edge]! + turnsLeft[to[edge]!]! - turnsLeft[node]!) ** 2;
    return Math.sqrt(solver.solve(costPerRoll(graph, chances, squaredChange))[from]!);
  }
  // A game that long varies by about as much as its mean, so here the subtraction is harmless.
  const square = (edge: number): number => turns[edge]! * (turns[edge]! + 2 * turnsLeft[to[edge]!]!);
  return Math.sqrt(solver.solve(costPerRoll(graph, chances, square))[from]! - mean ** 2);
}
