import type { Situation } from "../board/situation.js";
import { type Jump, jumpKind } from "../data/board-data.js";
import type { Effect, EffectAnswer } from "./effect.js";

/**
 * The effects that a board may name without a program supplying them. Drawings, words and file readers each keep a
 * `Record<BuiltInEffectName, …>`, so after adding one here, the compiler lists what else it needs.
 *
 * They are trusted where a program's own effects are checked and left uncached. So one may not depend on the total, and
 * a move must stay on the board.
 */
const BUILT_IN = {
  /** Ends the turn, and the player misses their next one. */
  skip: () => ({ type: "skip" }),
  /** The player rolls again. */
  again: () => ({ type: "again" }),
} as const satisfies Record<string, (situation: Omit<Situation, "total">) => EffectAnswer>;

export type BuiltInEffectName = keyof typeof BUILT_IN;

/** In the order in which menus and messages list them. */
export const builtInEffectNames = Object.keys(BUILT_IN) as readonly BuiltInEffectName[];

export function isBuiltInEffectName(name: string): name is BuiltInEffectName {
  return Object.hasOwn(BUILT_IN, name);
}

export const builtInEffects: readonly Effect[] = builtInEffectNames.map((name) => ({ name, apply: BUILT_IN[name] }));

/** A snake and a ladder differ only in name. */
export function jumpEffect(jump: Jump): Effect {
  const answer: EffectAnswer = { type: "move", to: jump.to };
  return { name: jumpKind(jump), apply: () => answer };
}
