import type { PlanRequest } from "../odds/plan.js";
import { isLength, MINUTES, pickedBoardOf, type Setup } from "./setup.js";

export function planRequestFor(setup: Setup, seed: string): PlanRequest {
  const { board, rules, players } = setup;
  return {
    board: isLength(board) ? MINUTES[board] : (pickedBoardOf(setup) ?? MINUTES.medium),
    rules,
    pieces: players.map(({ piece }) => piece),
    seed,
  };
}

/** Whether a new board is only the nearest that could be made to the length that was asked for. */
export function missesLength({ board: wanted }: PlanRequest, minutes: number | null): boolean {
  return typeof wanted === "number" && (minutes === null || Math.abs(minutes / wanted - 1) > 0.1);
}
