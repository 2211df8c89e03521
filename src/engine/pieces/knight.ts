import type { Offset } from "../board/grid.js";
import type { PieceKind } from "./piece-kind.js";

const LEAPS: readonly Offset[] = [-2, -1, 1, 2].flatMap((rows): Offset[] => {
  const columns = 3 - Math.abs(rows);
  return [
    [rows, -columns],
    [rows, columns],
  ];
});

/** On a total of 3, it may leap as a chess knight does. */
export const knight: PieceKind = {
  name: "knight",
  leaps: ({ board, square, total }) => (total === 3 ? board.squaresAround(square, LEAPS) : []),
};
