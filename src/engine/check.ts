import type { Board } from "./board.js";
import type { BoardData } from "./board-data.js";
import { strictFaults } from "./board-strict.js";
import { courseOf } from "./course.js";
import { refuseIfAny } from "./errors.js";
import { type Kinds, pieceCatalogue, pieceKindNamed } from "./kinds.js";
import { checkedOptions } from "./options.js";
import { Piece } from "./piece.js";
import { pawn } from "./pieces/pawn.js";
import type { Rules } from "./rules.js";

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
  const course = courseOf(board, rules, effects);
  Piece.on(course, pieceKindNamed(piece, pieceCatalogue(pieces)));
  if (strict) refuseIfAny(strictFaults(course.board));
  return course.board;
}
