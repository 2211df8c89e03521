// A board with no target length: jumps are laid out at random until the result is fit to play.

import type { Board } from "../../engine/board/board.js";
import { checkedSize } from "../../engine/board/inspect.js";
import { LaddersError } from "../../engine/common/errors.js";
import type { BoardData } from "../../engine/data/board-data.js";
import { keyOf, randomSeed } from "../../engine/dice/seeded.js";
import { unlessTooCostly } from "../common/limits.js";
import { seatingOf, type TableOptions } from "../common/options.js";
import { Random } from "../common/random.js";
import { totalWork } from "../model/model.js";
import { meanTurns } from "../model/moments.js";
import { openingPositions } from "../model/positions.js";
import {
  checkedCount,
  firstCandidate,
  type JumpCounts,
  placementWork,
  trapsOn,
  usualCount,
  withSortedJumps,
} from "./first-candidate.js";
import type { GenerateOptions } from "./generate.js";
import { messages } from "./messages.js";

export type RandomBoardOptions = TableOptions & Pick<GenerateOptions, "size" | "snakes" | "ladders" | "seed">;

/** A board's slowdown is its mean turns divided by those of the same board with no jumps. The classic board's is 1.2. */
const GOOD_SLOWDOWN = 2;
const WORST_SLOWDOWN = 20;
const MOST_ATTEMPTS = 200;
/** In multiplications. */
const MOST_WORK = 2_000_000_000;
const WORK_PER_REFUSAL = MOST_WORK / 8;
/** Smaller boards may have no room for both a snake and a ladder. */
const SMALLEST_WITH_JUMPS = 9;

/** Makes a board that every player's piece can finish, in a reasonable time. It carries its rules. */
export function randomBoard(options: RandomBoardOptions): Board {
  const size = checkedSize(options.size ?? 100);
  const base: BoardData = { size, jumps: [], rules: options.rules };
  const random = Random.stream(keyOf(options.seed ?? randomSeed()), 0);
  const traps = trapsOn(() => seatingOf(base, options), options.snakes ?? size, options.rules);
  const usual = size < SMALLEST_WITH_JUMPS ? 0 : usualCount(size, true);
  const counts = {
    snake: checkedCount(options.snakes ?? Math.max(usual, traps.length)),
    ladder: checkedCount(options.ladders ?? usual),
  };
  const bareBoard = withWayOut(base, traps);
  const bare = isPlayable(bareBoard, options) ? measure(bareBoard, options) : null;

  let best: { board: BoardData; slowdown: number } | undefined;
  for (let attempt = 0, work = 0; attempt < MOST_ATTEMPTS && work < MOST_WORK; attempt++) {
    work += placementWork(size, counts);
    // Shorter jumps fit more easily and delay a piece less, so each attempt has shorter ones.
    const longest = longestJump(size, counts) * 0.9 ** attempt;
    const candidate = firstCandidate(base, counts, traps, random, () => longest * random.fraction() ** 2);
    const board = candidate?.boardWith(candidate.jumpsExcept());
    if (!board || !isPlayable(board, options)) continue;
    // With dice too costly to analyse, a board can only be known to be winnable.
    if (!bare) return withSortedJumps(board);
    const measured = measure(board, options);
    work += measured?.work ?? WORK_PER_REFUSAL;
    const slowdown = (measured?.turns ?? Number.POSITIVE_INFINITY) / bare.turns;
    if (slowdown <= GOOD_SLOWDOWN) return withSortedJumps(board);
    if (!best || slowdown < best.slowdown) best = { board, slowdown };
  }
  if (best && best.slowdown <= WORST_SLOWDOWN) return withSortedJumps(best.board);
  const message = best ? messages.randomBoardTooLong : messages.randomBoardUnplayable;
  throw new LaddersError("unreachable", message({ size, snakes: counts.snake, ladders: counts.ladder }));
}

/** The nearest thing to a bare board that can be finished: the shortest snake out of each trap. */
function withWayOut(base: BoardData, traps: readonly number[]): BoardData {
  const to = Math.min(...traps) - 1;
  return { ...base, jumps: traps.map((from) => ({ from, to })) };
}

/** About as on the classic board, and shorter where there are more jumps. */
function longestJump(size: number, { snake, ladder }: JumpCounts): number {
  return size * Math.min(0.7, 12 / (snake + ladder));
}

/** The mean turns of the slowest piece. Null if that is too costly to work out. */
function measure(board: BoardData, options: TableOptions): { turns: number; work: number } | null {
  const models = unlessTooCostly(() => [...new Set(openingPositions(board, options).map(({ model }) => model))]);
  if (!models) return null;
  return { turns: Math.max(...models.map(meanTurns)), work: models.reduce((sum, model) => sum + totalWork(model), 0) };
}

function isPlayable(board: BoardData, options: TableOptions): boolean {
  try {
    seatingOf(board, options);
    return true;
  } catch (error) {
    // The rules and the players have been checked already, so the fault is in the jumps.
    if (error instanceof LaddersError) return false;
    throw error;
  }
}
