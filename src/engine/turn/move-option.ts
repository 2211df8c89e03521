// Adds the path to a roll's results. Only play needs it: the checks and the odds ask just where a piece ends up.

import { frozenList } from "../common/frozen.js";
import type { Roll } from "../dice/roll.js";
import { jumpsFrom } from "./landing.js";
import type { Blocked, Hop } from "./move.js";
import type { PieceRules, Ruleset } from "./ruleset.js";
import { hopsTo, whyBlocked } from "./targets.js";
import { type RollResult, resultsOf, type Turn } from "./turn.js";

/** One way to play a roll: its result, and the hops that lead there. */
export interface MoveOption extends RollResult {
  /** Where the piece comes to rest. */
  readonly to: number;
  readonly hops: readonly Hop[];
  readonly blocked: Blocked | null;
}

/** The ways in which a roll can be played: one, or one for each target that the player may choose. */
export function moveOptionsOf({ ruleset, kind }: PieceRules, turn: Turn, roll: Roll): readonly MoveOption[] {
  return resultsOf(ruleset, kind, turn, roll).map((result) => withHops(ruleset, turn.square, roll.total, result));
}

function withHops(ruleset: Ruleset, from: number, total: number, result: RollResult): MoveOption {
  const { target, turn, next, penalised } = result;
  const to = turn.square;
  let hops: Hop[] = [];
  if (penalised) hops = [{ type: "penalty", from, to }];
  else if (target !== null) hops = [...hopsTo(ruleset, from, total, target), ...jumpsFrom(ruleset, target, total)];
  const blocked = hops.length === 0 ? whyBlocked(ruleset, from, total) : null;
  return { target, turn, next, penalised, to, hops: frozenList(hops), blocked };
}
