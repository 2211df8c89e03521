import type { PieceKind } from "./piece-kind.js";

/** On a total of 1 or 2, it may slide that many cells diagonally. */
export const bishop: PieceKind = {
  name: "bishop",
  leaps({ board, square, total }) {
    if (total > 2) return [];
    return board.squaresAround(square, [
      [total, total],
      [total, -total],
      [-total, total],
      [-total, -total],
    ]);
  },
};
