// The engine's answers, laid out for playing millions of games. They are plain arrays, so a worker can be sent them.

import { isSafe } from "../../engine/turn/step.js";
import { squareOf } from "../model/graph.js";
import type { Model } from "../model/model.js";
import type { Seat } from "../odds/game-odds.js";

export interface Tables {
  /** The chance of each class of roll or an earlier one. */
  readonly upTo: Float64Array;
  readonly start: number;
  readonly finish: number;
  /** For each square, whether coming to rest there captures. Null where nobody can be captured. */
  readonly captures: Uint8Array | null;
  readonly seats: readonly SeatTable[];
}

export interface SeatTable {
  /** At node × classes + class: the next node, and the turns used and whether the piece moved, packed as below. */
  readonly moves: Int32Array;
  readonly squares: Int32Array;
  readonly node: number;
  readonly owesTurn: boolean;
}

export const TURNS_MASK = 3;
export const MOVED = 4;
export const NODE_SHIFT = 3;

export function tablesFor(seats: readonly Seat[]): Tables {
  const { ruleset, finish } = seats[0]!.model.graph;
  let sum = 0;
  const upTo = Float64Array.from(ruleset.rollClasses, ({ chance }) => {
    sum += chance;
    return sum;
  });
  upTo[upTo.length - 1] = 1;
  const canCapture = ruleset.rules.capture && seats.length > 1;
  const models = new Set(seats.map(({ model }) => model));
  const compiled = new Map([...models].map((model) => [model, compile(model)]));
  return {
    upTo,
    start: ruleset.rules.start,
    finish,
    captures: canCapture
      ? Uint8Array.from({ length: finish + 1 }, (_, square) => (isSafe(ruleset, square) ? 0 : 1))
      : null,
    seats: seats.map(({ model, node, owesTurn }) => ({ ...compiled.get(model)!, node, owesTurn })),
  };
}

function compile({ graph, chances }: Model): Pick<SeatTable, "moves" | "squares"> {
  const { ruleset, nodes, firstEdge, to, turns, target, roll } = graph;
  const classes = ruleset.rollClasses.length;
  const moves = new Int32Array(nodes * classes);
  for (let node = 0; node < nodes; node++) {
    for (let edge = firstEdge[node]!; edge < firstEdge[node + 1]!; edge++) {
      if (chances[edge] === 0) continue;
      moves[node * classes + roll[edge]!] = (to[edge]! << NODE_SHIFT) | (target[edge] === 0 ? 0 : MOVED) | turns[edge]!;
    }
  }
  return { moves, squares: Int32Array.from({ length: nodes }, (_, node) => squareOf(graph, node)) };
}
