// The question in step 2 of a roll: when one is due, and what its answer does to a snake or a ladder.

import type { Ruleset } from "./ruleset.js";

/** Whether a roll with these targets, of which there is at least one, has a question. */
export function isQuestionDue(ruleset: Ruleset, targets: readonly number[]): boolean {
  const { ask } = ruleset.rules;
  return ask === "rolls" || (ask === "jumps" && targets.some((target) => jumpKindOn(ruleset, target) !== null));
}

/** The jump on a target that this answer leaves untaken: a right one escapes a snake, and a wrong one misses a ladder. */
export function jumpNotTaken(ruleset: Ruleset, target: number, right: boolean): "snake" | "ladder" | null {
  if (ruleset.rules.ask !== "jumps") return null;
  const kind = jumpKindOn(ruleset, target);
  return kind === (right ? "snake" : "ladder") ? kind : null;
}

/** Other effects that move a piece are never asked about. */
function jumpKindOn({ effects }: Ruleset, square: number): "snake" | "ladder" | null {
  const name = effects[square]?.name;
  return name === "snake" || name === "ladder" ? name : null;
}
