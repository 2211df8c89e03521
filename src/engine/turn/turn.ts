// One roll for one piece, as if it were alone on the board. Play, the checks and the odds all come through here.
// The numbered steps are those of "One roll, in order" in docs/rules.md.

import type { Roll } from "../dice/roll.js";
import type { PieceKind } from "../pieces/piece-kind.js";
import { plainRest, type RestingPlace, restAfter } from "./landing.js";
import type { Next } from "./move.js";
import { isQuestionDue, jumpNotTaken } from "./question.js";
import type { Ruleset } from "./ruleset.js";
import { targetsOf } from "./targets.js";

/** A turn in progress. */
export interface Turn {
  readonly square: number;
  /** The rolls made so far. */
  readonly rolls: number;
  /** The square on which the turn began. It becomes null after any roll that is not a bonus roll. */
  readonly streakFrom: number | null;
}

/** What a roll came to. */
export interface RollResult {
  /** The square landed on, or null if the piece had no move. */
  readonly target: number | null;
  /** The same turn going on, or else this piece's next one. Its `square` is where the piece now stands. */
  readonly turn: Turn;
  readonly next: Next;
  /** The turns that the player will miss: 1 or more where `next` is `skip`, and otherwise 0. */
  readonly turnsToMiss: number;
  readonly penalised: boolean;
  /** Whether the roll has a question. It is the same in all of a roll's results, whatever the answer. */
  readonly asked: boolean;
}

export function beginTurn(square: number): Turn {
  return { square, rolls: 0, streakFrom: square };
}

/**
 * Everything that a roll may come to: one result, or one for each target that the player may choose.
 * `right` is the answer to the roll's question. It changes nothing unless the results say `asked`.
 */
export function resultsOf(
  ruleset: Ruleset,
  kind: PieceKind,
  turn: Turn,
  roll: Roll,
  right = true,
  findRest = restAfter,
): RollResult[] {
  // 1. Penalty
  const sentTo = penaltySquare(ruleset, turn, roll);
  if (sentTo !== null) return [unplayed(sentTo, "penalty")];

  // 2. Targets. With none the piece stays, and nothing on its square is triggered.
  const targets = targetsOf(ruleset, kind, turn.square, roll.total);
  if (targets.length === 0) return [resultAt(ruleset, turn, roll, null, plainRest(turn.square), false)];

  // Still 2. The question
  const asked = isQuestionDue(ruleset, targets);
  if (!right && ruleset.rules.ask === "rolls") return [unplayed(turn.square, "wrong answer")];

  // 3. Jump, and 4. Rest
  // A loop, since a closure here would slow the odds by a tenth.
  const results = new Array<RollResult>(targets.length);
  for (let index = 0; index < targets.length; index++) {
    const target = targets[index] ?? 0;
    const rest = jumpNotTaken(ruleset, target, right) ? plainRest(target) : findRest(ruleset, target, roll.total);
    results[index] = resultAt(ruleset, turn, roll, target, rest, asked);
  }
  return results;
}

/** A roll that is not played, and ends the turn with the piece on `square`. */
function unplayed(square: number, why: "penalty" | "wrong answer"): RollResult {
  const penalised = why === "penalty";
  return { target: null, turn: beginTurn(square), next: "pass", turnsToMiss: 0, penalised, asked: !penalised };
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

function resultAt(
  ruleset: Ruleset,
  turn: Turn,
  roll: Roll,
  target: number | null,
  rest: RestingPlace,
  asked: boolean,
): RollResult {
  const rolls = turn.rolls + 1;
  const next = nextAfter(ruleset, rolls, roll, rest);
  const { square, turnsToMiss } = rest;
  const streakFrom = roll.bonus ? turn.streakFrom : null;
  const after = goesOn(next) ? { square, rolls, streakFrom } : beginTurn(square);
  return { target, turn: after, next, turnsToMiss, penalised: false, asked };
}

function nextAfter({ board, rules }: Ruleset, rollsMade: number, roll: Roll, rest: RestingPlace): Next {
  // 5. Finish
  if (rest.square === board.size) return "finish";

  // 6. Next
  if (rest.turnEffect === "skip") return "skip";
  if (rollsMade >= rules.maxRolls) return "pass";
  if (roll.bonus) return "bonus";
  return rest.turnEffect === "again" ? "again" : "pass";
}

/** Whether the same player rolls again in the same turn. */
export function goesOn(next: Next): boolean {
  return next === "bonus" || next === "again";
}

/** A number that two turns share if the rules treat them alike from here on. The odds count such turns as one. */
export function turnKey({ board, rules }: Ruleset, { square, rolls, streakFrom }: Turn): number {
  const isStreak = streakFrom !== null && rules.penalty !== "none";
  const streak = !isStreak ? 0 : rules.penalty === "void-turn" ? streakFrom + 1 : 1;
  return (streak * rules.maxRolls + rolls) * (board.size + 1) + square;
}
