// The classic game as boardgame.io's manual would have it written.

import { createRequire } from "node:module";
import type { Game } from "boardgame.io";
import { boards } from "snakes-and-ladders";

// Outside production, boardgame.io checks after each move that the state can be serialised.
process.env.NODE_ENV = "production";
const { CreateGameReducer, InitializeGame }: typeof import("boardgame.io/internal") = createRequire(import.meta.url)(
  "boardgame.io/internal",
);

const { size } = boards.classic;
const jumps = new Map(boards.classic.jumps.map(({ from, to }) => [from, to]));

export const game: Game<{ squares: number[] }> = {
  setup: ({ ctx }) => ({ squares: new Array(ctx.numPlayers).fill(0) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    roll: ({ G, playerID, random }) => {
      const landing = (G.squares[Number(playerID)] ?? 0) + random.D6();
      if (landing <= size) G.squares[Number(playerID)] = jumps.get(landing) ?? landing;
    },
  },
  endIf: ({ G }) => (G.squares.includes(size) ? { winner: G.squares.indexOf(size) } : undefined),
};
const reducer = CreateGameReducer({ game });

/** Plays a two-player game on the bare reducer, and returns its number of moves. */
export function playOnBoardgameIo(seed: number): number {
  let state = InitializeGame({ game: { ...game, seed }, numPlayers: 2 });
  let moves = 0;
  for (; !state.ctx.gameover; moves++) {
    state = reducer(state, {
      type: "MAKE_MOVE",
      payload: { type: "roll", args: [], playerID: state.ctx.currentPlayer },
    });
  }
  return moves;
}
