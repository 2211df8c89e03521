import { limits } from "../../../engine/common/limits.js";
import { nameOf, needsCount, type SpecialSquare, takesCount } from "../../../engine/data/board-data.js";
import type { BuiltInEffectName } from "../../../engine/effects/built-in.js";
import type { Design } from "../../boards/design.js";

/** A special square that has no place yet. */
export interface Special extends Omit<SpecialSquare, "at"> {
  readonly effect: BuiltInEffectName;
}

const USUAL_SQUARES_MOVED = 3;

export function usualSpecial(effect: BuiltInEffectName): Special {
  return needsCount(effect) ? { effect, count: USUAL_SQUARES_MOVED } : { effect };
}

/** What an effect's count is a number of, and how high it may be. Undefined if it has no count. */
export function countFieldOf(effect: string): { unit: "squares" | "turns"; least: number; most: number } | undefined {
  if (needsCount(effect)) return { unit: "squares", least: 1, most: limits.maxSquares };
  return takesCount(effect) ? { unit: "turns", least: 1, most: limits.maxMissedTurns } : undefined;
}

/** One missed turn is written with no count, so that the board stays one that the first release can open. */
export function withCount<Item extends Omit<SpecialSquare, "at">>(special: Item, count: number): Item {
  const { count: _, ...uncounted } = special;
  return (count === 1 && !needsCount(special.effect) ? uncounted : { ...special, count }) as Item;
}

/** Puts an effect on a square, or takes it off if it is there with the same count. */
export function toggledSpecial(design: Design, at: number, special: Special): Design {
  const placed = { at, ...special };
  const others = design.squares.filter((square) => square.at !== at);
  const hadIt = design.squares.some((square) => nameOf(square) === nameOf(placed));
  return { ...design, squares: hadIt ? others : [...others, placed] };
}
