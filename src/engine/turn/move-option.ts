import { frozenList } from "../common/frozen.js";
import type { Roll } from "../dice/roll.js";
import type { PieceKind } from "../pieces/piece-kind.js";
import { land } from "./landing.js";
import type { Blocked, Hop } from "./move.js";
import type { Ruleset } from "./ruleset.js";
import { hopsTo, whyBlocked } from "./targets.js";
import { type RollResult, resultsOf, type Turn } from "./turn.js";

/** An outcome, with the story of how it comes about. */
export interface MoveOption extends RollResult {
  /** Where the piece comes to rest. */
  readonly to: number;
  readonly hops: readonly Hop[];
  readonly blocked: Blocked | null;
}

/** The ways in which a roll can be played: one, or one for each target that the player may choose. */
export function moveOptionsOf(ruleset: Ruleset, kind: PieceKind, turn: Turn, roll: Roll): MoveOption[] {
  return resultsOf(ruleset, kind, turn, roll).map((outcome) => withHops(ruleset, turn.square, roll.total, outcome));
}

function withHops(
  ruleset: Ruleset,
  from: number,
  total: number,
  { target, turn, next, penalised }: RollResult,
): MoveOption {
  const to = turn.square;
  let hops: Hop[] = penalised ? [{ type: "penalty", from, to }] : [];
  if (target !== null) {
    hops = hopsTo(ruleset, from, total, target);
    land(ruleset, target, total, hops);
  }
  const blocked = hops.length === 0 ? whyBlocked(ruleset, from, total) : null;
  return { target, turn, next, penalised, to, hops: frozenList(hops), blocked };
}
