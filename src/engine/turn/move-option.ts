// Adds the path to a roll's results. Only play needs it: the checks and the odds ask just where a piece ends up.

import { frozenList } from "../common/frozen.js";
import type { Roll } from "../dice/roll.js";
import { type HopsGetter, hopsOnDemand, MOST_JUMPS_KEPT } from "./hops-on-demand.js";
import { jumpsFrom, restAfter } from "./landing.js";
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
  /** Empty where there is a `getHops`. They are two fields, since testing the type of one is a fetch from slow memory. */
  readonly hops: readonly Hop[];
  /** Only for a long chain. */
  readonly getHops: HopsGetter | null;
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
  findRest = restAfter,
): readonly MoveOption[] {
  return resultsOf(ruleset, kind, turn, roll, right, findRest).map((result) =>
    withHops(ruleset, turn.square, roll.total, right, result),
  );
}

function withHops(ruleset: Ruleset, from: number, total: number, right: boolean, result: RollResult): MoveOption {
  const { target, turn, next, turnsToMiss, penalised, asked } = result;
  const to = turn.square;
  const notTaken = target === null ? null : jumpNotTaken(ruleset, target, right);
  const path: Hop[] = penalised
    ? [{ type: "penalty", from, to }]
    : target === null
      ? []
      : hopsTo(ruleset, from, total, target);
  const jumps = target === null || notTaken ? [] : jumpsFrom(ruleset, target, total, MOST_JUMPS_KEPT + 1);
  const getHops = target !== null && jumps.length > MOST_JUMPS_KEPT ? longChain(ruleset, path, target, total) : null;
  const hops = frozenList(getHops ? [] : [...path, ...jumps]);
  const blocked = path.length === 0 && !asked ? whyBlocked(ruleset, from, total) : null;
  const extras =
    asked || turnsToMiss > 1
      ? { ...(asked && { right }), ...(notTaken && { notTaken }), ...(turnsToMiss > 1 && { turnsToMiss }) }
      : null;
  // `turn` is last because a move seldom reads it, and on a large board each option is fetched from slow memory.
  return { asked, target, next, turnsToMiss, to, hops, getHops, blocked, extras, turn };
}

function longChain(ruleset: Ruleset, path: readonly Hop[], target: number, total: number): HopsGetter {
  return hopsOnDemand(() => [...path, ...jumpsFrom(ruleset, target, total)]);
}
