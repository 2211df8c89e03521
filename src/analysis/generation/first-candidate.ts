// How many jumps a new board gets, and where they lie at first.

import { Board } from "../../engine/board/board.js";
import { LaddersError } from "../../engine/common/errors.js";
import { limits } from "../../engine/common/limits.js";
import { isWhole } from "../../engine/common/unchecked.js";
import { type BoardData, type Jump, jumpKind } from "../../engine/data/board-data.js";
import type { Rules } from "../../engine/data/rules.js";
import { isJumpTaken } from "../../engine/turn/question.js";
import type { Random } from "../common/random.js";
import { CandidateBoard } from "./candidate.js";
import { messages } from "./messages.js";

export type JumpCounts = Readonly<Record<"snake" | "ladder", number>>;

const MOST_JUMPS = 1000;
/** Placing a jump compares it, in many places, with all the others. This is the work for each pair of jumps. */
const WORK_PER_PAIR = 300;

/** Eight of each on 100 squares. A timed game has fewer, since every jump makes very long games likelier. */
export function usualCount(size: number, isByTurns: boolean): number {
  return Math.max(
    Math.ceil(size / 25),
    Math.min(Math.round(size / (isByTurns ? 12.5 : 18)), Math.round(0.8 * Math.sqrt(size))),
  );
}

export function checkedCount(count: unknown): number {
  if (isWhole(count, 0, MOST_JUMPS)) return count;
  throw new LaddersError("limit", messages.jumpCount({ most: MOST_JUMPS, found: count }));
}

/** What `firstCandidate` costs, in multiplications. */
export function placementWork(size: number, { snake, ladder }: JumpCounts): number {
  return WORK_PER_PAIR * Math.min(snake + ladder, size / 2) ** 2;
}

/**
 * Spreads the jumps along the track, with a snake on each trap. Returns null if they do not fit.
 * They are short unless `nextLength` says otherwise: a search lengthens those that it needs to.
 */
export function firstCandidate(
  base: BoardData,
  counts: JumpCounts,
  traps: readonly number[],
  random: Random,
  nextLength: () => number = () => 0,
): CandidateBoard | null {
  const candidate = new CandidateBoard(base);
  if (2 * (counts.snake + counts.ladder) > base.size) return null;
  for (let index = 0; index < Math.max(counts.snake, counts.ladder); index++) {
    for (const kind of ["snake", "ladder"] as const) {
      if (index >= counts[kind]) continue;
      // Snakes are placed from the top, where the traps are, and ladders from the bottom.
      const along = (index + 0.5) / counts[kind];
      const place = kind === "snake" ? { idealPlace: 1 - along, start: traps[index] } : { idealPlace: along };
      if (!candidate.add(kind, { ...place, length: nextLength() }, random)) return null;
    }
  }
  return candidate;
}

/** The squares that need a snake if a piece is not to be stranded there, as on 99 with two dice and an exact finish. */
export function trapsOn(checkBareBoard: () => unknown, snakes: number, rules: Partial<Rules> = {}): readonly number[] {
  try {
    checkBareBoard();
    return [];
  } catch (error) {
    const traps = error instanceof LaddersError && error.code === "unwinnable" ? error.faults[0]?.squares : undefined;
    // Right answers alone must be able to finish, so a snake that they escape frees nobody.
    if (traps && traps.length <= Math.min(snakes, limits.maxDice) && isJumpTaken(rules, "snake", true)) return traps;
    throw error;
  }
}

/** Checks a finished board, and lists its ladders and then its snakes from the bottom up. */
export function withSortedJumps(board: BoardData): Board {
  const order = (jump: Jump): number => jump.from + (jumpKind(jump) === "snake" ? board.size : 0);
  return Board.from({ ...board, jumps: board.jumps.toSorted((a, b) => order(a) - order(b)) });
}
