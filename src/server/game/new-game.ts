import { Board } from "../../engine/board/board.js";
import { boards, isBoardName } from "../../engine/board/built-in.js";
import { LaddersError } from "../../engine/common/errors.js";
import { listOf, quote } from "../../engine/common/unchecked.js";
import { asksQuestions, askWithDeck } from "../../engine/data/rules.js";
import { pawn } from "../../engine/pieces/pawn.js";
import { drawSecret } from "../../engine/record/proof.js";
import { RULES_VERSION } from "../../engine/record/versions.js";
import { jumpsFrom } from "../../engine/turn/landing.js";
import type { Ruleset } from "../../engine/turn/ruleset.js";
import { pieceRulesOf } from "../../engine/validation/check-piece.js";
import { rulesetOf } from "../../engine/validation/check-ruleset.js";
import { onlineMessages } from "../../protocol/messages.js";
import type { CreateBody, Fact } from "../../protocol/wire.js";
import { keyboardFor } from "../../questions/keyboard.js";
import { costOf } from "../authority/cost.js";
import { onlineLimits } from "../limits.js";
import type { NewEntry } from "../store/event-log.js";

export type Creation = Extract<Fact, { type: "created" }>;

export interface NewGame {
  /** The first entry of the game's log. */
  readonly entry: NewEntry<Creation>;
  readonly ruleset: Ruleset;
}

/** The deck has been checked. */
export function newGame(
  { board = "classic", rules, deck }: CreateBody,
  tokenHash: string,
  earlierGames?: readonly string[],
): NewGame {
  const checked = checkedBoard(board);
  const ruleset = rulesetOf(checked, deck ? { ...rules, ask: rules?.ask ?? askWithDeck(checked.rules.ask) } : rules);
  const asks = asksQuestions(ruleset.rules);
  if (asks && !deck) throw new LaddersError("bad-rules", onlineMessages.askWithoutDeck());
  const kept = asks && deck && { deck };
  refuseIfCostly(ruleset);
  pieceRulesOf(ruleset, pawn);
  const { commitment, secret } = drawSecret();
  const fact: Creation = {
    type: "created",
    board: ruleset.board.toJSON(),
    rules: ruleset.rules,
    rulesVersion: RULES_VERSION,
    commitment,
    ...(kept && { keyboard: keyboardFor(kept.deck) }),
    ...(earlierGames && { earlierGames }),
  };
  return { entry: { fact, hidden: { secret, tokenHash, ...kept } }, ruleset };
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
    throw new LaddersError("limit", onlineMessages.tooManySquares({ most: onlineLimits.squares, found: board.size }));
  }
  // Each faulty entry gets a message of its own, and a body has room for 30,000 of them.
  if (
    [board.jumps, board.squares, board.labels].some((list) => Array.isArray(list) && list.length > onlineLimits.squares)
  ) {
    throw new LaddersError("limit", onlineMessages.tooManyEntries({ most: onlineLimits.squares }));
  }
  return Board.from(typeof board.name === "string" ? { ...board, name: shortTitle(board.name) } : board);
}

/** Cut between code points, so that no character is left in half. */
function shortTitle(title: string): string {
  const { titleLength } = onlineLimits;
  return [...title.slice(0, 2 * titleLength)].slice(0, titleLength).join("");
}

function refuseIfCostly(ruleset: Ruleset): void {
  if (costOf(ruleset) > onlineLimits.boardCost) {
    throw new LaddersError("limit", onlineMessages.tooCostly());
  }
  for (const from of ruleset.effects.keys()) {
    const hops = jumpsFrom(ruleset, from, 1);
    if (hops.length > onlineLimits.jumpsInChain) {
      throw new LaddersError(
        "limit",
        onlineMessages.chainTooLong({ most: onlineLimits.jumpsInChain, from, found: hops.length }),
      );
    }
  }
}
