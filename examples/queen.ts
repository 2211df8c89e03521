// A new kind of piece. Supply it to a game, and again when loading a record, which stores only its name:
//
//   const game = new Game({ pieces: [queen], players: [{ name: "Asha", piece: "queen" }, "Ben"] });
//   Game.fromRecord(game.toRecord(), { pieces: [queen] });

import type { Offset, PieceKind } from "snakes-and-ladders";

/** On a total of 1 or 2, it may slide that many cells in any of the eight directions. */
export const queen: PieceKind = {
  name: "queen",
  leaps({ board, square, total }) {
    if (total > 2) return [];
    const steps = [-total, 0, total];
    const offsets = steps.flatMap((rows) => steps.map((columns): Offset => [rows, columns]));
    return board.squaresAround(square, offsets).filter((target) => target !== square);
  },
};
