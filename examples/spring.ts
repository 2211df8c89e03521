// A new kind of square. Supply it to a game, and again when loading a record, which stores only its name:
//
//   const board = new BoardBuilder(36).square(5, "spring").build();
//   const game = new Game({ board, effects: [spring], players: ["Asha", "Ben"] });
//   Game.fromRecord(game.toRecord(), { effects: [spring] });

import type { Effect } from "snakes-and-ladders";

/** Throws a piece forward by the total that it rolled, as far as the last square at most. */
export const spring: Effect = {
  name: "spring",
  apply: ({ board, square, total }) => ({ type: "move", to: Math.min(square + total, board.size) }),
};
