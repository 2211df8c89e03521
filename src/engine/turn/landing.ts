import type { Effect } from "../effects/effect.js";
import type { Hop } from "./move.js";
import type { Ruleset } from "./ruleset.js";

/** Where a piece comes to rest, and what that square asks of the turn. */
export interface Rest {
  readonly square: number;
  readonly asks: "skip" | "again" | null;
}

/** Where a landing leads. It is remembered where it can be, since a chain may be thousands of jumps long. */
export function restAfter(ruleset: Ruleset, landing: number, total: number): Rest {
  if (ruleset.hasOwnEffects) return land(ruleset, landing, total);
  return ruleset.knownRests[landing] ?? remembered(ruleset, landing, total);
}

function remembered(ruleset: Ruleset, landing: number, total: number): Rest {
  const { knownRests, rules } = ruleset;
  const passed: Hop[] | undefined = rules.chain ? [] : undefined;
  const rest = land(ruleset, landing, total, passed, rules.chain ? knownRests : undefined);
  // Every square of a chain leads to the same rest, so no jump is followed twice.
  if (passed) for (const { from } of passed) knownRests[from] = rest;
  knownRests[landing] = rest;
  return rest;
}

/** Follows the effects from a landing square to rest, adding to `hops` if it is given. A `known` rest cuts that short. */
export function land(
  ruleset: Ruleset,
  landing: number,
  total: number,
  hops?: Hop[],
  known?: Ruleset["knownRests"],
): Rest {
  const { board, effects, rules } = ruleset;
  let square = landing;
  let mayMove = true;
  for (let effect = effects[square]; effect; effect = effects[square]) {
    const rest = known?.[square];
    if (rest) return rest;
    const answer = effect.apply({ board, square, total });
    if (answer.type !== "move") return { square, asks: answer.type };
    if (!mayMove || answer.to === square) break;
    hops?.push(hopBy(effect, square, answer.to));
    square = answer.to;
    mayMove = rules.chain;
  }
  return { square, asks: null };
}

function hopBy({ name }: Effect, from: number, to: number): Hop {
  return name === "snake" || name === "ladder" ? { type: name, from, to } : { type: "effect", from, to, effect: name };
}
