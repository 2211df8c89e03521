import type { BoardData } from "../../engine/board-data.js";
import { LaddersError } from "../../engine/errors.js";
import { limits } from "../../engine/limits.js";
import type { Goal } from "./goal.js";

const SMALLEST = 16;
/** Snakes can stretch a bare board's game by nearly half before its tail grows too long. */
const SHORTEST_BARE_GAME = 0.7;
const MOST_SIZES = 8;

/** Sizes with full rows, from the smallest that could meet the goal. */
export function sizesToTry(goal: Goal, outlineOf: (size: number) => BoardData): number[] {
  const sizes: number[] = [];
  for (let side = Math.sqrt(SMALLEST); side * side <= limits.maxSquares; side++) {
    for (const size of [side * side, side * (side + 1)]) {
      if (size <= limits.maxSquares && size >= 1.08 * (sizes.at(-1) ?? 0)) sizes.push(size);
    }
  }
  const first = sizes.findIndex((size) => isLongEnough(goal, outlineOf(size)));
  return first < 0 ? sizes.slice(-1) : sizes.slice(first, first + MOST_SIZES);
}

function isLongEnough(goal: Goal, bare: BoardData): boolean {
  try {
    return (goal.judge(bare)?.ratio ?? 1) >= SHORTEST_BARE_GAME;
  } catch (error) {
    if (!(error instanceof LaddersError)) throw error;
    const { finish } = bare.rules ?? {};
    // Snakes will free a piece that an exact finish strands, and a bounce needs a board larger than the dice.
    if (error.code === "unwinnable" && finish !== "reach")
      return isLongEnough(goal, { ...bare, rules: { ...bare.rules, finish: "reach" } });
    if (error.code === "bad-rules" && finish === "bounce" && bare.size <= limits.maxDice * limits.maxSides)
      return false;
    throw error;
  }
}
