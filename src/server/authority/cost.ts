// Estimates of work, so that a costly job is refused before it starts. While it ran, every other game would wait.

import { memoize } from "../../engine/cache/memoize.js";
import { asksQuestions } from "../../engine/data/rules.js";
import { moveOptionsOf } from "../../engine/turn/move-option.js";
import type { PieceRules, Ruleset } from "../../engine/turn/ruleset.js";
import { beginTurn } from "../../engine/turn/turn.js";
import { onlineLimits } from "../limits.js";

/** About how many different rolls there are to consider on a ruleset. */
export function costOf(ruleset: Ruleset): number {
  // A question splits a class of roll in two.
  return turnStatesOf(ruleset) * ruleset.rollClasses.length * (asksQuestions(ruleset.rules) ? 2 : 1);
}

/** Whether a piece's best play may be solved for. That takes up to the cube of the states of its turns. */
export const isCheapToSolve = memoize((piece: PieceRules): boolean => {
  const { ruleset } = piece;
  const { bestPlayStates, bestPlayCost, bestPlayJumps } = onlineLimits;
  if (ruleset.board.jumps.length > bestPlayJumps) return false;
  const fits = (copies: number): boolean =>
    copies * turnStatesOf(ruleset) <= bestPlayStates && copies * costOf(ruleset) <= bestPlayCost;
  // A voided turn must remember where it began, so each way through a streak is a state of its own.
  return (
    fits(1) && (ruleset.rules.penalty !== "void-turn" || fits(mostBonusOptions(piece) ** (ruleset.rules.maxRolls - 1)))
  );
});

function turnStatesOf({ board, rules }: Ruleset): number {
  const hasLongTurns = rules.rollAgain !== "never" || board.squares.length > 0;
  return board.size * (hasLongTurns ? rules.maxRolls : 1);
}

function mostBonusOptions(piece: PieceRules): number {
  const { board, rules, rollClasses } = piece.ruleset;
  const bonusRolls = rollClasses.filter(({ bonus }) => bonus);
  let most = 1;
  for (let square = rules.start; square < board.size; square++) {
    most = Math.max(most, bonusRolls.flatMap((roll) => moveOptionsOf(piece, beginTurn(square), roll)).length);
  }
  return most;
}
