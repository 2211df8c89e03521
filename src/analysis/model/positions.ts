import type { BoardData } from "../../engine/data/board-data.js";
import { accuracyBySeat } from "../common/accuracy.js";
import { seatingOf, type TableOptions } from "../common/options.js";
import { type Model, modelsOf } from "./model.js";

/** Where a piece stands, as a node of its model's graph, and the turns that it must first miss. */
export interface PiecePosition {
  readonly model: Model;
  readonly node: number;
  readonly turnsOwed: number;
}

/** A piece whose next turn begins on a square: by default, the start. */
export function standingOn(model: Model, square: number = model.start): PiecePosition {
  return { model, node: square, turnsOwed: 0 };
}

/** Each seat's piece, solved for its player's accuracy, and on the square where that player begins. */
export function openingPositions(board: BoardData, options: TableOptions): PiecePosition[] {
  const { pieces, squares } = seatingOf(board, options);
  const models = modelsOf(pieces, accuracyBySeat(options, pieces.length));
  return models.map((model, seat) => standingOn(model, squares[seat]));
}

export function isSamePosition(one: PiecePosition, other: PiecePosition): boolean {
  return one.model === other.model && one.node === other.node && one.turnsOwed === other.turnsOwed;
}
