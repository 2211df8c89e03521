import type { Board } from "../board/board.js";
import type { BoardData } from "../board/board-data.js";
import type { Rules } from "../board/rules.js";
import { refuseIfAny } from "../common/errors.js";
import { pawn } from "../pieces/pawn.js";
import { PieceRules } from "../turn/piece-rules.js";
import { rulesetOf } from "../turn/ruleset.js";
import { type Kinds, pieceCatalogue, pieceKindNamed } from "./kinds.js";
import { checkedOptions } from "./options.js";
import { strictFaults } from "./strict.js";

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
  PieceRules.on(ruleset, pieceKindNamed(piece, pieceCatalogue(pieces)));
  if (strict) refuseIfAny(strictFaults(ruleset.board));
  return ruleset.board;
}
