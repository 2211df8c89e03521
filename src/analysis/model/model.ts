import { memoize } from "../../engine/cache/memoize.js";
import { LaddersError } from "../../engine/common/errors.js";
import { asksQuestions } from "../../engine/data/rules.js";
import type { PieceRules } from "../../engine/turn/ruleset.js";
import { analysisLimits } from "../common/limits.js";
import { messages } from "../common/messages.js";
import { edgeCount, type Graph, graphOf } from "./graph.js";
import { improvePolicy, initialPolicy, lookAhead, settleTies } from "./policy.js";
import { Solver } from "./solver.js";

/** A lone piece that plays its best, solved. Every figure is read off one of these. */
export interface Model {
  readonly graph: Graph;
  readonly start: number;
  /** The chance of each edge: that of its roll, or 0 for a target that best play passes over. */
  readonly chances: Float64Array;
  readonly solver: Solver;
  /** The expected turns to the finish from each node. */
  readonly turnsLeft: Float64Array;
  /** The multiplications that it took to solve. */
  readonly work: number;
}

const MOST_IMPROVEMENTS = 100;
/** Looking ahead must cost less than the solve it may save: it gets one sweep for this much solving work per edge. */
const WORK_PER_SWEEP = 20;
/** Finding an edge by asking the engine costs about as much as this many multiplications. */
export const WORK_PER_EDGE = 100;
const BYTES_PER_EDGE = 24;
/** A turn in progress is an object, with an entry in a map. */
const BYTES_PER_NODE = 150;
/** A program may try any number of accuracies on one board, so the oldest models are dropped. */
const MOST_ACCURACIES_KEPT = 4;

/** What a model cost to make, graph and all, in multiplications. */
export function totalWork(model: Model): number {
  return model.work + WORK_PER_EDGE * edgeCount(model.graph);
}

/** The model for each seat. They are all kept at once, so the different ones share one limit equally. */
export function modelsOf(pieces: readonly PieceRules[], accuracies: readonly number[]): Model[] {
  const firstAlike = pieces.map((piece, seat) =>
    pieces.findIndex(
      (other, at) => other === piece && accuracyFor(piece, accuracies[at]!) === accuracyFor(piece, accuracies[seat]!),
    ),
  );
  const count = new Set(firstAlike).size;
  const models: Model[] = [];
  for (const [seat, first] of firstAlike.entries()) {
    const model = models[first] ?? modelOf(pieces[seat]!, accuracies[seat]!);
    if (count > 1 && !isWithinShare(model, count)) {
      throw new LaddersError(
        "limit",
        count > new Set(pieces).size ? messages.tooManyAccuracies() : messages.tooManyKinds(),
      );
    }
    models.push(model);
  }
  return models;
}

function isWithinShare(model: Model, shares: number): boolean {
  const { graph, solver } = model;
  const bytes = solver.bytes + BYTES_PER_EDGE * edgeCount(graph) + BYTES_PER_NODE * graph.nodes;
  return (
    shares * bytes <= analysisLimits.maxMixedKindsBytes && shares * totalWork(model) <= analysisLimits.maxMixedKindsWork
  );
}

/** Where nothing is asked, all players are alike, and so share one model. */
function accuracyFor({ ruleset }: PieceRules, accuracy: number): number {
  return asksQuestions(ruleset.rules) ? accuracy : 1;
}

const solvedByAccuracy = memoize((_: PieceRules) => new Map<number, Model | LaddersError>());

/** Solves a piece once for an accuracy. A refusal is kept too, since it took just as long to reach. */
export function modelOf(piece: PieceRules, accuracy: number): Model {
  const solved = solvedByAccuracy(piece);
  const key = accuracyFor(piece, accuracy);
  const model = solved.get(key) ?? modelOrRefusal(piece, key);
  solved.set(key, model);
  if (solved.size > MOST_ACCURACIES_KEPT) solved.delete(solved.keys().next().value!);
  if (model instanceof LaddersError) throw model;
  return model;
}

function modelOrRefusal({ ruleset, kind }: PieceRules, accuracy: number): Model | LaddersError {
  try {
    return solve(graphOf(ruleset, kind, accuracy));
  } catch (error) {
    if (error instanceof LaddersError) return error;
    throw error;
  }
}

/** Policy iteration: solve for the current choices, take any choice that now looks better, and repeat. */
function solve(graph: Graph): Model {
  const chances = initialPolicy(graph);
  let model = evaluate(graph, chances, 0);
  if (graph.hasChoices) {
    for (let round = 0; round < MOST_IMPROVEMENTS && improvePolicy(graph, chances, model.turnsLeft); round++) {
      lookAhead(graph, chances, model.turnsLeft, Math.floor(model.solver.work / edgeCount(graph) / WORK_PER_SWEEP));
      model = evaluate(graph, chances, model.work);
    }
    if (settleTies(graph, chances, model.turnsLeft)) model = evaluate(graph, chances, model.work);
  }
  if (model.turnsLeft[model.start]! <= analysisLimits.maxTurns) return model;
  const [most, { accuracy, hasQuestions }] = [analysisLimits.maxTurns, graph];
  throw new LaddersError(
    "limit",
    hasQuestions ? messages.tooManyTurnsToAnswer({ most, accuracy }) : messages.tooManyTurns({ most }),
  );
}

/** Solves the graph for one policy. */
export function evaluate(graph: Graph, chances: Float64Array, workSoFar: number): Model {
  if (workSoFar > analysisLimits.maxSolveWork) throw new LaddersError("limit", messages.choicesTooEntangled());
  const solver = new Solver(graph, chances);
  const turnsLeft = solver.solve(costPerRoll(graph, chances, (edge) => graph.turns[edge]!));
  const work = workSoFar + solver.work + edgeCount(graph);
  return { graph, start: graph.ruleset.rules.start, chances, solver, turnsLeft, work };
}

/** The mean cost of one roll from each node. */
export function costPerRoll(
  { nodes, firstEdge }: Graph,
  chances: Float64Array,
  costOf: (edge: number, node: number) => number,
): Float64Array {
  const costs = new Float64Array(nodes);
  for (let node = 0; node < nodes; node++) {
    for (let edge = firstEdge[node]!; edge < firstEdge[node + 1]!; edge++) {
      if (chances[edge]! > 0) costs[node]! += chances[edge]! * costOf(edge, node);
    }
  }
  return costs;
}
