import { Board } from "../../engine/board.js";
import { boards, isBoardName } from "../../engine/boards.js";
import { type Course, courseOf } from "../../engine/course.js";
import { LaddersError, type Warning } from "../../engine/errors.js";
import { land } from "../../engine/landing.js";
import type { Hop } from "../../engine/move.js";
import { Piece } from "../../engine/piece.js";
import { pawn } from "../../engine/pieces/pawn.js";
import { drawSecret } from "../../engine/proof.js";
import { RULES_VERSION } from "../../engine/record.js";
import { listOf, quote } from "../../engine/unchecked.js";
import { onlineLimits } from "../limits.js";
import type { NewEntry } from "../store/log.js";
import type { CreateBody, Fact } from "../wire.js";
import { costOf } from "./cost.js";

export interface Creation {
  /** The first entry of the game's log. */
  readonly entry: NewEntry;
  readonly warnings: readonly Warning[];
}

export function creation({ board = "classic", rules }: CreateBody, tokenHash: string): Creation {
  const course = courseOf(checkedBoard(board), rules);
  refuseIfCostly(course);
  Piece.on(course, pawn);
  const { commitment, secret } = drawSecret();
  const fact: Fact = {
    type: "created",
    board: course.board.toJSON(),
    rules: course.rules,
    rulesVersion: RULES_VERSION,
    commitment,
  };
  return { entry: { fact, hidden: { secret, tokenHash } }, warnings: course.board.warnings };
}

function checkedBoard(board: NonNullable<CreateBody["board"]>): Board {
  if (typeof board === "string") {
    if (isBoardName(board)) return boards[board];
    throw new LaddersError(
      "unreadable",
      `There is no board ${quote(board)}. Use ${listOf(Object.keys(boards), "or")}.`,
    );
  }
  if (typeof board.size === "number" && board.size > onlineLimits.squares) {
    throw new LaddersError(
      "limit",
      `An online board has at most ${onlineLimits.squares} squares; found ${quote(board.size)}.`,
    );
  }
  // Each faulty entry gets a message of its own, and a body has room for 30,000 of them.
  if ([board.jumps, board.squares].some((list) => Array.isArray(list) && list.length > onlineLimits.squares)) {
    throw new LaddersError("limit", `An online board lists at most ${onlineLimits.squares} jumps or special squares.`);
  }
  return Board.from(typeof board.name === "string" ? { ...board, name: shortTitle(board.name) } : board);
}

/** Cut between code points, so that no character is left in half. */
function shortTitle(title: string): string {
  const { titleLength } = onlineLimits;
  return [...title.slice(0, 2 * titleLength)].slice(0, titleLength).join("");
}

function refuseIfCostly(course: Course): void {
  if (costOf(course) > onlineLimits.boardCost) {
    throw new LaddersError(
      "limit",
      'This mix is too costly to play online. Use a smaller board or dice, or a lower "maxRolls".',
    );
  }
  for (const { from } of course.board.jumps) {
    const hops: Hop[] = [];
    land(course, from, 1, hops);
    if (hops.length > onlineLimits.jumpsInChain) {
      throw new LaddersError(
        "limit",
        `Online, a chain has at most ${onlineLimits.jumpsInChain} jumps. That from ${from} has ${hops.length}.`,
      );
    }
  }
}
