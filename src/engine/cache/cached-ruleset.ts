import type { Board } from "../board/board.js";
import type { Rules } from "../data/rules.js";
import type { Effect } from "../effects/effect.js";
import type { Ruleset } from "../turn/ruleset.js";

const lastMade = new WeakMap<Board, { rulesKey: string; effects: readonly Effect[]; ruleset: Ruleset }>();

/** The ruleset last made from a board, if its rules and effects were these. So a run of games checks them only once. */
export function cachedRuleset(
  board: Board,
  rules: Partial<Rules>,
  effects: readonly Effect[],
  make: () => Ruleset,
): Ruleset {
  const rulesKey = JSON.stringify(rules);
  const last = lastMade.get(board);
  const hasSameEffects =
    last?.effects.length === effects.length && last.effects.every((one, at) => one === effects[at]);
  if (hasSameEffects && last.rulesKey === rulesKey) return last.ruleset;
  const ruleset = make();
  lastMade.set(board, { rulesKey, effects: [...effects], ruleset });
  return ruleset;
}
