// The question in step 2 of a roll: when one is due, and what its answer does to a snake or a ladder.

import type { Rules } from "../data/rules.js";
import type { Ruleset } from "./ruleset.js";

/** Whether a roll with these targets, of which there is at least one, has a question. */
export function isQuestionDue(ruleset: Ruleset, targets: readonly number[]): boolean {
  const { ask } = ruleset.rules;
  return ask === "rolls" || (ask === "jumps" && targets.some((target) => jumpKindOn(ruleset, target) !== null));
}

/** Under `jumps`, a right answer escapes a snake, and a wrong one misses a ladder. */
export function isJumpTaken({ ask }: Pick<Rules, "ask">, kind: "snake" | "ladder", right: boolean): boolean {
  return ask !== "jumps" || right === (kind === "ladder");
}

/** The jump on a target that this answer leaves untaken. */
export function jumpNotTaken(ruleset: Ruleset, target: number, right: boolean): "snake" | "ladder" | null {
  // Nearly every roll of every game comes through here, so the square is looked at only if it can matter.
  if (ruleset.rules.ask !== "jumps") return null;
  const kind = jumpKindOn(ruleset, target);
  return kind && !isJumpTaken(ruleset.rules, kind, right) ? kind : null;
}

/** Other effects that move a piece are never asked about. */
function jumpKindOn({ effects }: Ruleset, square: number): "snake" | "ladder" | null {
  const name = effects[square]?.name;
  return name === "snake" || name === "ladder" ? name : null;
}
