import type { Course } from "./course.js";
import type { Roll } from "./dice/roll.js";
import { frozenList } from "./frozen.js";
import { land } from "./landing.js";
import type { Blocked, Hop } from "./move.js";
import type { PieceKind } from "./pieces/piece-kind.js";
import { hopsTo, whyBlocked } from "./targets.js";
import { type Outcome, outcomesOf, type Turn } from "./turn.js";

/** An outcome, with the story of how it comes about. */
export interface Play extends Outcome {
  /** Where the piece comes to rest. */
  readonly to: number;
  readonly hops: readonly Hop[];
  readonly blocked: Blocked | null;
}

/** The ways in which a roll can be played: one, or one for each target that the player may choose. */
export function playsOf(course: Course, kind: PieceKind, turn: Turn, roll: Roll): Play[] {
  return outcomesOf(course, kind, turn, roll).map((outcome) => told(course, turn.square, roll.total, outcome));
}

function told(course: Course, from: number, total: number, { target, turn, next, penalised }: Outcome): Play {
  const to = turn.square;
  let hops: Hop[] = penalised ? [{ type: "penalty", from, to }] : [];
  if (target !== null) {
    hops = hopsTo(course, from, total, target);
    land(course, target, total, hops);
  }
  const blocked = hops.length === 0 ? whyBlocked(course, from, total) : null;
  return { target, turn, next, penalised, to, hops: frozenList(hops), blocked };
}
