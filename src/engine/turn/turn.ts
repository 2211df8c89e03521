// One roll for one piece, as if it were alone on the board. Play, the checks and the odds all come through here.

import type { Roll } from "../dice/roll.js";
import type { PieceKind } from "../pieces/piece-kind.js";
import { restAfter } from "./landing.js";
import type { Next } from "./move.js";
import type { Ruleset } from "./ruleset.js";
import { targetsOf } from "./targets.js";

/** A turn in progress. */
export interface Turn {
  readonly square: number;
  /** The rolls made so far. */
  readonly rolls: number;
  /** Where the turn began, as long as it has had only bonus rolls. Then null. */
  readonly streakFrom: number | null;
}

/** What a roll came to. `turn` is the same turn going on, or else this piece's next one. */
export interface RollResult {
  /** The square landed on, or null if the piece had no move. */
  readonly target: number | null;
  readonly turn: Turn;
  readonly next: Next;
  readonly penalised: boolean;
}

export function beginTurn(square: number): Turn {
  return { square, rolls: 0, streakFrom: square };
}

/** A number that two turns share if they play alike from here on. */
export function turnKey({ board, rules }: Ruleset, { square, rolls, streakFrom }: Turn): number {
  const isStreak = streakFrom !== null && rules.penalty !== "none";
  const streak = !isStreak ? 0 : rules.penalty === "void-turn" ? streakFrom + 1 : 1;
  return (streak * rules.maxRolls + rolls) * (board.size + 1) + square;
}

/** Everything that a roll may come to: one outcome, or one for each target that the player may choose. */
export function resultsOf(ruleset: Ruleset, kind: PieceKind, turn: Turn, roll: Roll): RollResult[] {
  const sentTo = penaltySquare(ruleset, turn, roll);
  if (sentTo !== null) return [{ target: null, turn: beginTurn(sentTo), next: "pass", penalised: true }];
  const targets = targetsOf(ruleset, kind, turn.square, roll.total);
  if (targets.length <= 1) return [outcomeAt(ruleset, turn, roll, targets[0] ?? null)];
  return targets.map((target) => outcomeAt(ruleset, turn, roll, target));
}

/** Where the piece goes if this roll is one bonus roll too many. Otherwise null. */
function penaltySquare({ rules }: Ruleset, turn: Turn, roll: Roll): number | null {
  if (!roll.bonus || turn.streakFrom === null || turn.rolls + 1 < rules.maxRolls) return null;
  switch (rules.penalty) {
    case "none":
      return null;
    case "void-roll":
      return turn.square;
    case "void-turn":
      return turn.streakFrom;
    case "restart":
      return rules.start;
  }
}

function outcomeAt(ruleset: Ruleset, turn: Turn, roll: Roll, target: number | null): RollResult {
  const rest = target === null ? null : restAfter(ruleset, target, roll.total);
  const square = rest?.square ?? turn.square;
  const rolls = turn.rolls + 1;
  const mayRollAgain = rolls < ruleset.rules.maxRolls;

  let next: Next = "pass";
  if (square === ruleset.board.size) next = "finish";
  else if (rest?.asks === "skip") next = "skip";
  else if (mayRollAgain && roll.bonus) next = "bonus";
  else if (mayRollAgain && rest?.asks === "again") next = "again";

  const streakFrom = roll.bonus ? turn.streakFrom : null;
  return { target, turn: goesOn(next) ? { square, rolls, streakFrom } : beginTurn(square), next, penalised: false };
}

/** Whether the same player rolls again in the same turn. */
export function goesOn(next: Next): boolean {
  return next === "bonus" || next === "again";
}
