// Adds the path to a roll's results. Only play needs it: the checks and the odds ask just where a piece ends up.

import { frozenList } from "../common/frozen.js";
import type { Roll } from "../dice/roll.js";
import { jumpsFrom } from "./landing.js";
import type { Blocked, Hop, Move } from "./move.js";
import { jumpNotTaken } from "./question.js";
import type { PieceRules, Ruleset } from "./ruleset.js";
import { hopsTo, whyBlocked } from "./targets.js";
import { type RollResult, resultsOf, type Turn } from "./turn.js";

type MoveExtras = Pick<Move, "right" | "notTaken" | "turnsToMiss">;

/** One way to play a roll: its result, and the hops that lead there. */
export interface MoveOption extends Omit<RollResult, "penalised"> {
  /** Where the piece comes to rest. */
  readonly to: number;
  readonly hops: readonly Hop[];
  readonly blocked: Blocked | null;
  /** The fields that only some moves have. Null if this one has none of them. */
  readonly extras: MoveExtras | null;
}

/** The ways in which a roll can be played after this answer: one, or one for each target that the player may choose. */
export function moveOptionsOf(
  { ruleset, kind }: PieceRules,
  turn: Turn,
  roll: Roll,
  right = true,
): readonly MoveOption[] {
  return resultsOf(ruleset, kind, turn, roll, right).map((result) =>
    withHops(ruleset, turn.square, roll.total, right, result),
  );
}

function withHops(ruleset: Ruleset, from: number, total: number, right: boolean, result: RollResult): MoveOption {
  const { target, turn, next, turnsToMiss, penalised, asked } = result;
  const to = turn.square;
  const notTaken = target === null ? null : jumpNotTaken(ruleset, target, right);
  const hops: Hop[] = [];
  if (penalised) hops.push({ type: "penalty", from, to });
  if (target !== null) {
    hops.push(...hopsTo(ruleset, from, total, target), ...(notTaken ? [] : jumpsFrom(ruleset, target, total)));
  }
  const blocked = hops.length === 0 && !asked ? whyBlocked(ruleset, from, total) : null;
  const extras =
    asked || turnsToMiss > 1
      ? { ...(asked && { right }), ...(notTaken && { notTaken }), ...(turnsToMiss > 1 && { turnsToMiss }) }
      : null;
  // `turn` is last because a move seldom reads it, and on a large board each option is fetched from slow memory.
  return { asked, target, next, turnsToMiss, to, hops: frozenList(hops), blocked, extras, turn };
}
