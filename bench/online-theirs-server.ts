// boardgame.io's own server, with its defaults: games in memory, and socket.io.

import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import type { Game } from "boardgame.io";
import { boards } from "snakes-and-ladders";

const { Server }: typeof import("boardgame.io/server") = createRequire(import.meta.url)("boardgame.io/server");

const { size } = boards.classic;
const jumps = new Map(boards.classic.jumps.map(({ from, to }) => [from, to]));

const game: Game<{ squares: number[] }> = {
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

// It has no setting for the host, but hands `port` to Node's `listen`, which also takes an object.
const loopback = { host: "127.0.0.1", port: 0 } as unknown as number;
const { appServer } = await Server({ games: [{ ...game, name: "ladders" }], origins: false }).run({ port: loopback });
const { address, port } = appServer.address() as AddressInfo;
console.log(`http://${address}:${port}`);
