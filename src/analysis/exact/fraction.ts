import { LaddersError } from "../../engine/common/errors.js";
import { analysisLimits } from "../common/limits.js";
import { messages } from "../common/messages.js";
import { outcomeOf } from "../model/graph.js";
import type { Model } from "../model/model.js";

/** One node's equation in whole numbers: the sum of its terms, each times a node's turns, equals its cost. */
interface Equation {
  readonly terms: Map<number, bigint>;
  /** The pivot as of its last change. */
  scale: bigint;
}

/** The key of the cost among an equation's terms. */
const COST = -1;
/** Arithmetic on a big integer costs as if it were this many words longer. */
const OVERHEAD = 10;

/**
 * The expected turns as an exact, reduced ratio. This is Bareiss's elimination, in which every division is exact.
 * An equation that a step does not touch would only be rescaled, so that is put off until it is next needed.
 */
export function meanAsFraction(model: Model): string {
  const equations = equationsOf(model);
  let lastPivot = 1n;
  let work = 0;
  for (const node of [...equations.keys()].sort((a, b) => b - a).slice(0, -1)) {
    const { terms, scale } = equations.get(node)!;
    equations.delete(node);
    for (const [other, term] of terms) terms.set(other, (term * lastPivot) / scale);
    lastPivot = terms.get(node)!;
    const touched = [...equations.values()].filter((equation) => equation.terms.has(node));
    const words = Math.ceil(lastPivot.toString(16).length / 16);
    for (const equation of touched) work += (equation.terms.size + terms.size) * (words + OVERHEAD) ** 2;
    if (work > analysisLimits.maxFractionWork) {
      throw new LaddersError("limit", messages.fractionTooEntangled());
    }
    for (const equation of touched) eliminate(equation, node, terms);
  }
  const { terms } = equations.get(model.start)!;
  return reduced(terms.get(COST)!, terms.get(model.start)!).join("/");
}

function eliminate(equation: Equation, node: number, pivotTerms: ReadonlyMap<number, bigint>): void {
  const { terms, scale } = equation;
  const [pivot, factor] = [pivotTerms.get(node)!, terms.get(node)!];
  for (const other of new Set([...terms.keys(), ...pivotTerms.keys()])) {
    terms.set(other, ((terms.get(other) ?? 0n) * pivot - factor * (pivotTerms.get(other) ?? 0n)) / scale);
  }
  terms.delete(node);
  equation.scale = pivot;
}

/** The equations of the nodes that best play can reach. */
function equationsOf({ graph, chances, start }: Model): Map<number, Equation> {
  const { finish, firstEdge, to, turns, ruleset, accuracy, hasQuestions } = graph;
  // An answer is counted like one more die, with `answers` faces, of which `rightAnswers` are right.
  const [rightAnswers, answers] = hasQuestions ? decimalRatio(accuracy) : [1n, 1n];
  const throws = BigInt(ruleset.dice.sides) ** BigInt(ruleset.dice.count) * answers;
  const mostStates = Math.floor(analysisLimits.maxFractionBits / Math.log2(Math.max(6, Number(throws))));
  const equations = new Map<number, Equation>();
  const reached = new Set([start]);
  for (const node of reached) {
    const terms = new Map([[node, throws]]);
    for (let edge = firstEdge[node]!; edge < firstEdge[node + 1]!; edge++) {
      if (chances[edge] === 0) continue;
      const next = to[edge]!;
      const { roll, right } = outcomeOf(graph, edge);
      const ways = roll.ways * (right === undefined ? answers : right ? rightAnswers : answers - rightAnswers);
      terms.set(COST, (terms.get(COST) ?? 0n) + ways * BigInt(turns[edge]!));
      if (next === finish) continue;
      terms.set(next, (terms.get(next) ?? 0n) - ways);
      reached.add(next);
    }
    equations.set(node, { terms, scale: 1n });
    if (reached.size > mostStates) {
      throw new LaddersError(
        "limit",
        answers > 1n
          ? messages.fractionTooPrecise({ mostStates, accuracy })
          : messages.fractionTooLarge({ mostStates }),
      );
    }
  }
  return equations;
}

/** A chance as the decimal that was written: 0.9 is 9/10, though the floating-point number is not quite that. */
function decimalRatio(chance: number): [bigint, bigint] {
  const [mantissa, exponent] = chance.toExponential().split("e");
  const digits = mantissa!.replace(".", "");
  return reduced(BigInt(digits), 10n ** BigInt(digits.length - 1 - Number(exponent)));
}

function reduced(top: bigint, bottom: bigint): [bigint, bigint] {
  let [common, rest] = [top, bottom];
  while (rest !== 0n) [common, rest] = [rest, common % rest];
  return [top / common, bottom / common];
}
