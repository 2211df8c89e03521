// The engine's moves as lookup arrays, for playing millions of games. They are plain data, so a worker can be sent them.

import { isSafe } from "../../engine/turn/capture.js";
import { outcomeOf, squareOf } from "../model/graph.js";
import type { Model } from "../model/model.js";
import { rollClassOf } from "../model/outcomes.js";
import type { PiecePosition } from "../model/positions.js";

export interface CompiledGame {
  readonly start: number;
  readonly finish: number;
  /** For each square, whether coming to rest there captures. Null where nobody can be captured. */
  readonly captures: Uint8Array | null;
  readonly seats: readonly CompiledSeat[];
}

export interface CompiledSeat extends CompiledPiece {
  /** Where the piece is when the game begins. */
  readonly node: number;
  readonly turnsOwed: number;
}

/**
 * One random number picks a column, which is a class of roll. A piece that meets questions has two columns for each
 * class, for a right answer and then a wrong one. Where nothing is asked, both hold the same move.
 */
interface CompiledPiece {
  /** For each column, the chance of that column or an earlier one. */
  readonly cumulativeChances: Float64Array;
  /** At node × columns + column: the move that best play makes, packed as below. */
  readonly moves: Int32Array;
  /** The square of each node. */
  readonly squares: Int32Array;
  /** The most turns that a move uses up. */
  readonly mostTurns: number;
}

// A move is (next node << NODE_SHIFT) | (ASKED, if it had a question) | (MOVED, if it had a target) | turns used.
export const TURNS_MASK = 15;
export const MOVED = 16;
export const ASKED = 32;
export const NODE_SHIFT = 6;

export function compileGame(seats: readonly PiecePosition[]): CompiledGame {
  const { ruleset, finish } = seats[0]!.model.graph;
  const canCapture = ruleset.rules.capture && seats.length > 1;
  const models = new Set(seats.map(({ model }) => model));
  const compiled = new Map([...models].map((model) => [model, compilePiece(model)]));
  return {
    start: ruleset.rules.start,
    finish,
    captures: canCapture
      ? Uint8Array.from({ length: finish + 1 }, (_, square) => (isSafe(ruleset, square) ? 0 : 1))
      : null,
    seats: seats.map(({ model, node, turnsOwed }) => ({ ...compiled.get(model)!, node, turnsOwed })),
  };
}

function compilePiece({ graph, chances }: Model): CompiledPiece {
  const { nodes, firstEdge, to, turns, target, outcome, hasQuestions, mostTurns } = graph;
  const columns = graph.outcomes.filter(({ right }) => (right !== undefined) === hasQuestions);
  const columnsPerClass = hasQuestions ? 2 : 1;
  const moves = new Int32Array(nodes * columns.length);
  for (let node = 0; node < nodes; node++) {
    for (let edge = firstEdge[node]!; edge < firstEdge[node + 1]!; edge++) {
      if (chances[edge] === 0) continue;
      const { right } = outcomeOf(graph, edge);
      const move = (to[edge]! << NODE_SHIFT) | (target[edge] === 0 ? 0 : MOVED) | turns[edge]!;
      const first = node * columns.length + rollClassOf(outcome[edge]!) * columnsPerClass;
      if (right === undefined) moves[first] = moves[first + columnsPerClass - 1] = move;
      else moves[right ? first : first + 1] = move | ASKED;
    }
  }
  const squares = Int32Array.from({ length: nodes }, (_, node) => squareOf(graph, node));
  return { cumulativeChances: cumulative(columns), moves, squares, mostTurns };
}

function cumulative(columns: readonly { readonly chance: number }[]): Float64Array {
  let sum = 0;
  const sums = Float64Array.from(columns, ({ chance }) => {
    sum += chance;
    return sum;
  });
  sums[sums.length - 1] = 1;
  return sums;
}
