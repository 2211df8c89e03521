// Estimates of work, made before any is done: all of it holds up every other game on the node.

import type { Course } from "../../engine/course.js";
import type { Piece } from "../../engine/piece.js";
import { beginTurn } from "../../engine/turn.js";
import { onlineLimits } from "../limits.js";

/** About how many different rolls there are to consider on a course. */
export function costOf(course: Course): number {
  return turnStatesOf(course) * course.rollClasses.length;
}

/** Whether a piece's best play may be solved for. That takes up to the cube of the states of its turns. */
export function isCheapToSolve(piece: Piece): boolean {
  const { course } = piece;
  const { bestPlayStates, bestPlayCost, bestPlayJumps } = onlineLimits;
  if (course.board.jumps.length > bestPlayJumps) return false;
  const fits = (copies: number): boolean =>
    copies * turnStatesOf(course) <= bestPlayStates && copies * costOf(course) <= bestPlayCost;
  // A voided turn must remember where it began, so each way through a streak is a state of its own.
  return (
    fits(1) && (course.rules.penalty !== "void-turn" || fits(mostBonusPlays(piece) ** (course.rules.maxRolls - 1)))
  );
}

function turnStatesOf({ board, rules }: Course): number {
  const hasLongTurns = rules.rollAgain !== "never" || board.squares.length > 0;
  return board.size * (hasLongTurns ? rules.maxRolls : 1);
}

function mostBonusPlays(piece: Piece): number {
  const { board, rules, rollClasses } = piece.course;
  const bonusRolls = rollClasses.filter(({ bonus }) => bonus);
  let most = 1;
  for (let square = rules.start; square < board.size; square++) {
    most = Math.max(most, bonusRolls.flatMap((roll) => piece.playsOf(beginTurn(square), roll)).length);
  }
  return most;
}
