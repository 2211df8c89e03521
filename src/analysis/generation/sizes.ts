import { LaddersError } from "../../engine/common/errors.js";
import { limits } from "../../engine/common/limits.js";
import type { BoardData } from "../../engine/data/board-data.js";
import type { Goal } from "./goal.js";

const SMALLEST = 16;
/** Snakes can stretch a bare board's game by nearly half before its tail grows too long. */
const SHORTEST_BARE_GAME = 0.7;
const MOST_SIZES = 12;
/** In multiplications. */
const MOST_WORK = 1_000_000_000;

/** Sizes with full rows, from the smallest that could meet the goal and has room for the head starts. */
export function sizesToTry(goal: Goal, bareBoardOf: (size: number) => BoardData, headStart: number): number[] {
  const sizes: number[] = [];
  for (let side = Math.sqrt(SMALLEST); side * side <= limits.maxSquares; side++) {
    for (const size of [side * side, side * (side + 1)]) {
      if (size <= limits.maxSquares && size >= 1.08 * (sizes.at(-1) ?? 0)) sizes.push(size);
    }
  }
  let first = Math.min(sizes.filter((size) => size <= headStart).length, sizes.length - 1);
  for (let workLeft = MOST_WORK; first < sizes.length - 1 && workLeft > 0; ) {
    const { ratio, work } = bareRatio(goal, bareBoardOf(sizes[first]!));
    workLeft -= work;
    if (ratio >= SHORTEST_BARE_GAME) break;
    // Pass over the sizes that would fall short even if games grew as the square of the board.
    const tooSmall = sizes[first]! * Math.sqrt(SHORTEST_BARE_GAME / ratio);
    do first++;
    while (ratio > 0 && first < sizes.length - 1 && sizes[first]! < tooSmall);
  }
  return sizes.slice(first, first + MOST_SIZES);
}

/** A bare board's length divided by the length wanted. It is 0 if the dice do not fit the board. */
function bareRatio(goal: Goal, bare: BoardData): { ratio: number; work: number } {
  try {
    const { score, work } = goal.measure(bare);
    return { ratio: score?.ratio ?? 1, work };
  } catch (error) {
    if (!(error instanceof LaddersError)) throw error;
    const { finish } = bare.rules ?? {};
    // Snakes will free a piece that an exact finish strands, and a bounce needs a board larger than the dice.
    if (error.code === "unwinnable" && finish !== "reach") {
      return bareRatio(goal, { ...bare, rules: { ...bare.rules, finish: "reach" } });
    }
    if (error.code === "bad-rules" && finish === "bounce" && bare.size <= limits.maxDice * limits.maxSides) {
      return { ratio: 0, work: 0 };
    }
    throw error;
  }
}
