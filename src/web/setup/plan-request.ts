import type { PlanRequest } from "../odds/plan.js";
import { isLength, minutesFor, overridesOf, pickedBoardOf, type Setup } from "./setup.js";

export function planRequestFor(setup: Setup, seed: string): PlanRequest {
  const { board, players } = setup;
  return {
    board: pickedBoardOf(setup) ?? minutesFor(isLength(board) ? board : "medium", setup),
    rules: overridesOf(setup),
    pieces: players.map(({ piece }) => piece),
    startAt: players.map(({ startAt }) => startAt),
    seed,
  };
}

/** Whether a new board is only the nearest that could be made to the length that was asked for. */
export function missesLength({ board: wanted }: PlanRequest, minutes: number | null): boolean {
  return typeof wanted === "number" && (minutes === null || Math.abs(minutes / wanted - 1) > 0.1);
}
