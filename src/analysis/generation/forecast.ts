import { isJumpTaken } from "../../engine/turn/question.js";
import type { Model } from "../model/model.js";

/**
 * Forecasts what one more jump would do to a board's mean, without solving the new board.
 *
 * A jump changes only what follows a landing on its first square. So with L the expected landings there and m the
 * turns left, both from one solve of the old board, it adds L(start) × (m(to) - m(from)) / (1 + L(from) - L(to)).
 * Where an answer decides whether the jump is taken, L counts only the landings after which it is.
 * That is exact for a pawn with one roll a turn, and close enough to guide a search otherwise.
 */
export class Forecast {
  readonly #model: Model;
  /** For each square, the nodes that can land on it and their chances of doing so, in pairs. */
  readonly #arrivals: number[][];
  readonly #landings: Float64Array;
  #from = 0;

  constructor(model: Model) {
    const { nodes, finish, firstEdge, target } = model.graph;
    this.#model = model;
    this.#landings = new Float64Array(nodes);
    this.#arrivals = Array.from({ length: finish + 1 }, () => []);
    for (let node = 0; node < nodes; node++) {
      for (let edge = firstEdge[node]!; edge < firstEdge[node + 1]!; edge++) {
        this.#arrivals[target[edge]!]!.push(node, model.chances[edge]!);
      }
    }
  }

  /** Takes one solve. Any number of ends can then be tried at no cost. Returns L, until the next call. */
  startOn(from: number, kind: "snake" | "ladder"): Float64Array {
    const landings = this.#landings.fill(0);
    const arrivals = this.#arrivals[from]!;
    const taken = this.#chanceOfTaking(kind);
    for (let at = 0; at < arrivals.length; at += 2) landings[arrivals[at]!]! += taken * arrivals[at + 1]!;
    this.#model.solver.solve(landings);
    this.#from = from;
    return landings;
  }

  turnsIfEndingOn(to: number): number {
    const { turnsLeft, start } = this.#model;
    const landings = this.#landings;
    const from = this.#from;
    return turnsWithJump(
      turnsLeft[start]!,
      turnsLeft[to]! - turnsLeft[from]!,
      landings[start]!,
      landings[from]! - landings[to]!,
    );
  }

  /** The chance that a piece which lands on a jump of this kind takes it. */
  #chanceOfTaking(kind: "snake" | "ladder"): number {
    const { ruleset, accuracy } = this.#model.graph;
    if (!isJumpTaken(ruleset.rules, kind, false)) return accuracy;
    return isJumpTaken(ruleset.rules, kind, true) ? 1 : 1 - accuracy;
  }
}

/** The formula above: the mean, m(to) - m(from), L(start), and L(from) - L(to). */
export function turnsWithJump(mean: number, turnsLost: number, landings: number, landingsAvoided: number): number {
  return mean + (landings * turnsLost) / (1 + landingsAvoided);
}
