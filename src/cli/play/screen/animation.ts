import type { Hop, Move } from "../../../engine/turn/move.js";

const STEP_MS = 90;
const JUMP_MS = 450;
const MOST_STEPS = 24;

/** The squares on which a piece is shown during a move, and for how long. */
export function animationSteps({ hops }: Move): { square: number; wait: number }[] {
  return hops.flatMap(stepsOf).slice(-MOST_STEPS);
}

function stepsOf({ type, from, to }: Hop): { square: number; wait: number }[] {
  if (type === "capture") return [];
  if (type !== "walk" && type !== "bounce") return [{ square: from, wait: JUMP_MS }];
  const direction = Math.sign(to - from);
  return Array.from({ length: Math.abs(to - from) }, (_, step) => ({
    square: from + direction * (step + 1),
    wait: STEP_MS,
  }));
}
