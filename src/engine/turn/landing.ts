// Steps 3 and 4 of a roll: the jumps that a piece takes from its target, and what applies where it comes to rest.

import type { Hop } from "./move.js";
import type { Ruleset } from "./ruleset.js";

/** Where a piece comes to rest, and what that square asks of the turn. */
export interface RestingPlace {
  readonly square: number;
  readonly turnEffect: "skip" | "again" | null;
  /** With `skip`, 1 or more. Otherwise 0. */
  readonly turnsToMiss: number;
}

/** A rest on which nothing is triggered. */
export function plainRest(square: number): RestingPlace {
  return { square, turnEffect: null, turnsToMiss: 0 };
}

export function restAfter(ruleset: Ruleset, target: number, total: number): RestingPlace {
  const { board, effects } = ruleset;
  const square = jumpsFrom(ruleset, target, total).at(-1)?.to ?? target;
  const answer = effects[square]?.apply({ board, square, total });
  // Without `chain`, a piece may rest where another jump starts.
  if (!answer || answer.type === "move") return plainRest(square);
  return { square, turnEffect: answer.type, turnsToMiss: answer.type === "skip" ? (answer.count ?? 1) : 0 };
}

/** The jump on the target, and with `chain` those that follow it, up to `most`. The checks have ruled out loops. */
export function jumpsFrom(ruleset: Ruleset, target: number, total: number, most = Infinity): Hop[] {
  const jumps: Hop[] = [];
  let jump = jumpOn(ruleset, target, total);
  while (jump && jumps.length < most) {
    jumps.push(jump);
    jump = ruleset.rules.chain ? jumpOn(ruleset, jump.to, total) : null;
  }
  return jumps;
}

/** The snake or ladder that starts on a square. Any other effect that moves the piece counts as a jump too. */
export function jumpOn({ board, effects }: Ruleset, from: number, total: number): Hop | null {
  const effect = effects[from];
  if (!effect) return null;
  const answer = effect.apply({ board, square: from, total });
  if (answer.type !== "move" || answer.to === from) return null;
  const { name } = effect;
  const { to } = answer;
  return name === "snake" || name === "ladder" ? { type: name, from, to } : { type: "effect", from, to, effect: name };
}
