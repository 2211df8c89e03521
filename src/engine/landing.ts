import type { Course } from "./course.js";
import type { Effect } from "./effects/effect.js";
import type { Hop } from "./move.js";

/** Where a piece comes to rest, and what that square asks of the turn. */
export interface Rest {
  readonly square: number;
  readonly asks: "skip" | "again" | null;
}

/** Where a landing leads. It is remembered where it can be, since a chain may be thousands of jumps long. */
export function restAfter(course: Course, landing: number, total: number): Rest {
  if (course.hasOwnEffects) return land(course, landing, total);
  course.knownRests[landing] ??= land(course, landing, total);
  return course.knownRests[landing];
}

/** Follows the effects from a landing square to rest, adding to `hops` if it is given. */
export function land(course: Course, landing: number, total: number, hops?: Hop[]): Rest {
  const { board, effects, rules } = course;
  let square = landing;
  let mayMove = true;
  for (let effect = effects[square]; effect; effect = effects[square]) {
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
