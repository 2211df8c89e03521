// The engine's moves as lookup arrays, for playing millions of games. They are plain data, so a worker can be sent them.

import { isSafe } from "../../engine/turn/capture.js";
import { squareOf } from "../model/graph.js";
import type { Model, PiecePosition } from "../model/model.js";

export interface CompiledGame {
  /** For each class of roll, the chance of that class or an earlier one. */
  readonly cumulativeChances: Float64Array;
  readonly start: number;
  readonly finish: number;
  /** For each square, whether coming to rest there captures. Null where nobody can be captured. */
  readonly captures: Uint8Array | null;
  readonly seats: readonly CompiledSeat[];
}

export interface CompiledSeat {
  /** At node × classes + class: the move that best play makes, packed as below. */
  readonly moves: Int32Array;
  /** The square of each node. */
  readonly squares: Int32Array;
  /** Where the piece is when the game begins. */
  readonly node: number;
  readonly owesTurn: boolean;
}

// A move is (next node << NODE_SHIFT) | (MOVED, unless blocked or penalised) | turns used.
export const TURNS_MASK = 3;
export const MOVED = 4;
export const NODE_SHIFT = 3;

export function compileGame(seats: readonly PiecePosition[]): CompiledGame {
  const { ruleset, finish } = seats[0]!.model.graph;
  let sum = 0;
  const cumulativeChances = Float64Array.from(ruleset.rollClasses, ({ chance }) => {
    sum += chance;
    return sum;
  });
  cumulativeChances[cumulativeChances.length - 1] = 1;
  const canCapture = ruleset.rules.capture && seats.length > 1;
  const models = new Set(seats.map(({ model }) => model));
  const compiled = new Map([...models].map((model) => [model, compileMoves(model)]));
  return {
    cumulativeChances,
    start: ruleset.rules.start,
    finish,
    captures: canCapture
      ? Uint8Array.from({ length: finish + 1 }, (_, square) => (isSafe(ruleset, square) ? 0 : 1))
      : null,
    seats: seats.map(({ model, node, owesTurn }) => ({ ...compiled.get(model)!, node, owesTurn })),
  };
}

function compileMoves({ graph, chances }: Model): Pick<CompiledSeat, "moves" | "squares"> {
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
