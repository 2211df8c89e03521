import { type Jump, jumpKind } from "../board/board-data.js";
import type { Effect, EffectAnswer } from "./effect.js";

function always(name: string, answer: EffectAnswer): Effect {
  return { name, apply: () => answer };
}

/** Ends the turn, and the player misses their next one. */
export const skip: Effect = always("skip", { type: "skip" });

/** The player rolls again. */
export const again: Effect = always("again", { type: "again" });

/** A snake and a ladder differ only in name. */
export function jumpEffect(jump: Jump): Effect {
  return always(jumpKind(jump), { type: "move", to: jump.to });
}
