import { LaddersError } from "../../engine/common/errors.js";
import type { BoardData, Jump } from "../../engine/data/board-data.js";
import { jumpsFrom } from "../../engine/turn/landing.js";
import { jumpNotTaken } from "../../engine/turn/question.js";
import { loneAccuracy } from "../common/accuracy.js";
import { type PieceOptions, pieceOn } from "../common/options.js";
import { outcomeOf, squareOf } from "../model/graph.js";
import { type Model, modelOf, totalWork } from "../model/model.js";
import { meanTurns } from "../model/moments.js";
import { expectedTurns } from "./expected-turns.js";

export interface JumpOdds extends Jump {
  /** How often it is taken in a game, on average. */
  readonly uses: number;
  /**
   * The turns that it adds to a game: the mean with it, less the mean without. A ladder's is usually negative.
   * Null if the board cannot be finished without it, or has too many jumps to solve again for each.
   */
  readonly turnsAdded: number | null;
}

/** Averages over a lone piece's games. The lists are indexed by square. */
export interface SquareOdds {
  /** How often a roll lands on each square, before any jump. */
  readonly landings: readonly number[];
  /** How often a move comes to rest on each square. */
  readonly visits: readonly number[];
  readonly jumps: readonly JumpOdds[];
}

/** In multiplications. */
const MOST_WORK_ON_JUMPS = 1_000_000_000;

/** Where on the board a game is spent, and what each jump is worth. */
export function analyzeSquares(board: BoardData, options: PieceOptions = {}): SquareOdds {
  const model = modelOf(pieceOn(board, options), loneAccuracy(options));
  const { landings, visits, uses } = countsBySquare(model);
  const checked = model.graph.ruleset.board;
  const isAffordable = checked.jumps.length * totalWork(model) <= MOST_WORK_ON_JUMPS;

  const turnsAdded = (jump: Jump): number | null => {
    try {
      const without = { ...checked.toJSON(), jumps: checked.jumps.filter((other) => other !== jump) };
      return meanTurns(model) - expectedTurns(without, options);
    } catch (error) {
      if (error instanceof LaddersError) return null;
      throw error;
    }
  };
  const jumps = checked.jumps.map((jump) => ({
    ...jump,
    uses: uses[jump.from]!,
    turnsAdded: isAffordable ? turnsAdded(jump) : null,
  }));
  return { landings, visits, jumps };
}

function countsBySquare({ graph, chances, solver, start }: Model): Record<"landings" | "visits" | "uses", number[]> {
  const { ruleset, nodes, finish, firstEdge, to, target } = graph;
  const zeros = (): number[] => new Array(finish + 1).fill(0);
  const [landings, visits, uses] = [zeros(), zeros(), zeros()];
  const follow = (landing: number, total: number, right: boolean, times: number): void => {
    if (jumpNotTaken(ruleset, landing, right)) return;
    for (const hop of jumpsFrom(ruleset, landing, total)) uses[hop.from]! += times;
  };
  // The built-in effects ignore the total, so all the landings on a square after one answer can be followed together.
  const [afterRight, afterWrong] = [zeros(), zeros()];

  const rollsFrom = solver.visits(start);
  for (let node = 0; node < nodes; node++) {
    for (let edge = firstEdge[node]!; edge < firstEdge[node + 1]!; edge++) {
      const times = rollsFrom[node]! * chances[edge]!;
      if (times === 0 || target[edge] === 0) continue;
      const { roll, right = true } = outcomeOf(graph, edge);
      landings[target[edge]!]! += times;
      visits[squareOf(graph, to[edge]!)]! += times;
      if (ruleset.ownEffects.length > 0) follow(target[edge]!, roll.total, right, times);
      else (right ? afterRight : afterWrong)[target[edge]!]! += times;
    }
  }
  for (let square = 1; square <= finish; square++) {
    if (afterRight[square]! > 0) follow(square, 0, true, afterRight[square]!);
    if (afterWrong[square]! > 0) follow(square, 0, false, afterWrong[square]!);
  }
  return { landings, visits, uses };
}
