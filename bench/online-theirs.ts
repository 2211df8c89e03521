// Players of boardgame.io's server. They send what its client sends, without the cost of running the game themselves.

import { fileURLToPath } from "node:url";
import type { State } from "boardgame.io";
import { io, type Socket } from "socket.io-client";
import { post } from "./online-http.js";
import { type ServerProcess, startProcess } from "./online-process.js";
import type { Contender, Match } from "./online-round.js";

const SERVER = fileURLToPath(new URL("online-theirs-server.ts", import.meta.url));

interface Player {
  readonly socket: Socket;
  roll(stateId: number): void;
}

export function startBoardgameIo(): Promise<ServerProcess> {
  return startProcess(["--import", import.meta.resolve("tsx"), SERVER]);
}

export function theirs(server: ServerProcess): Contender {
  return {
    servers: [server],
    async openMatch() {
      const { matchID } = await post<{ matchID: string }>(`${server.url}/games/ladders/create`, { numPlayers: 2 });
      return matchOf([await join(server.url, matchID, "0", "Asha"), await join(server.url, matchID, "1", "Ben")]);
    },
  };
}

export async function join(server: string, matchID: string, playerID: string, playerName: string): Promise<Player> {
  const { playerCredentials: credentials } = await post<{ playerCredentials: string }>(
    `${server}/games/ladders/${matchID}/join`,
    { playerID, playerName },
  );
  const socket = io(`${server}/ladders`, { transports: ["websocket"], forceNew: true, reconnection: false });
  await new Promise((resolve, reject) => {
    socket.once("sync", resolve).once("connect_error", reject).emit("sync", matchID, playerID, credentials, 2);
  });
  const action = { type: "MAKE_MOVE", payload: { type: "roll", args: [], playerID, credentials } };
  return { socket, roll: (stateId) => void socket.emit("update", action, stateId, matchID, playerID) };
}

function matchOf(players: readonly Player[]): Match {
  return {
    play: (onMove) =>
      new Promise((resolve) => {
        let sentAt = 0;
        const roll = (seat: number, stateId: number): void => {
          sentAt = performance.now();
          players[seat]?.roll(stateId);
        };
        for (const [seat, { socket }] of players.entries()) {
          socket.on("update", (_matchID: string, { _stateID: movesMade, ctx }: State) => {
            const isOwnMove = (movesMade - 1) % players.length === seat;
            if (isOwnMove) return;
            onMove(performance.now() - sentAt);
            if (ctx.gameover) resolve();
            else roll(seat, movesMade);
          });
        }
        roll(0, 0);
      }),
    close() {
      for (const { socket } of players) socket.close();
    },
  };
}
