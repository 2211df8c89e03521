import type { Board } from "../board/board.js";
import { type Fault, fault, refuseIfAny } from "../common/errors.js";
import { type BoardData, jumpKind } from "../data/board-data.js";
import type { Rules } from "../data/rules.js";
import { pawn } from "../pieces/pawn.js";
import { pieceRulesOf } from "./check-piece.js";
import { rulesetOf } from "./check-ruleset.js";
import { type Kinds, pieceCatalogue, pieceKindNamed } from "./kinds.js";
import { strictMessages } from "./messages.js";
import { checkedOptions } from "./options.js";

export interface CheckOptions extends Kinds {
  readonly rules?: Partial<Rules> | undefined;
  /** The kind of piece that must be able to finish. The default is `pawn`. */
  readonly piece?: string | undefined;
  /** Also refuse jumps that touch square 1 or the last square, or that end where another starts. */
  readonly strict?: boolean | undefined;
}

const OPTIONS = ["rules", "piece", "strict", "pieces", "effects"];

/** Makes every check that a game would, without starting one. Returns the checked board. */
export function checkBoard(board: BoardData, options: CheckOptions = {}): Board {
  const { rules, effects, piece = pawn.name, pieces, strict } = checkedOptions(options, OPTIONS);
  const ruleset = rulesetOf(board, rules, effects);
  pieceRulesOf(ruleset, pieceKindNamed(piece, pieceCatalogue(pieces)));
  if (strict) refuseIfAny(strictFaults(ruleset.board));
  return ruleset.board;
}

/** Breaches of the tidiness that some courses and publishers ask for. The classic board has two. */
function strictFaults({ jumps, size }: Board): Fault[] {
  const starts = new Map(jumps.map((jump) => [jump.from, jump]));
  return jumps.flatMap((jump) => {
    const next = starts.get(jump.to);
    const breaches = [
      jump.from === 1 && strictMessages.startsOnFirst({ jump }),
      jump.to === 1 && jumpKind(jump) === "snake" && strictMessages.endsOnFirst({ jump }),
      jump.to === size && strictMessages.endsOnLast({ jump }),
      next && strictMessages.endsOnJump({ jump, next }),
    ];
    return breaches.flatMap((breach) => (breach ? fault("strict", breach, jump.from, jump.to) : []));
  });
}
