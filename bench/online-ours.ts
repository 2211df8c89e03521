// Players of `ladders serve`. They roll over HTTP and listen on WebSockets, as the page does.

import { randomUUID } from "node:crypto";
import { fileURLToPath } from "node:url";
import { WebSocket } from "ws";
import type { Created, Joined, SocketMessage } from "../src/protocol/wire.js";
import { post } from "./online-http.js";
import { type ServerProcess, startProcess } from "./online-process.js";
import type { Contender, Match } from "./online-round.js";

const MAIN = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));

export interface StartedGame {
  readonly path: string;
  /** By seat. */
  readonly tokens: readonly string[];
}

interface Player {
  readonly socket: WebSocket;
  roll(index: number): Promise<unknown>;
}

export function startNode(database: string): Promise<ServerProcess> {
  const flags = ["--port", "0", "--rate-limit", "off", "--log-level", "silent", "--database", database];
  return startProcess([MAIN, "serve", ...flags]);
}

/** With two nodes, a game's players are on different ones. */
export function ours(first: ServerProcess, second: ServerProcess = first): Contender {
  return {
    servers: [...new Set([first, second])],
    async openMatch() {
      const { path, tokens } = await startGame(first.url);
      const players = tokens.map((token, seat) => connect((seat === 0 ? first : second).url + path, token));
      return matchOf(await Promise.all(players));
    },
  };
}

export async function startGame(server: string): Promise<StartedGame> {
  const { id, hostToken } = await post<Created>(`${server}/api/games`, { board: "classic" });
  const path = `/api/games/${id}`;
  const tokens: string[] = [];
  for (const name of ["Asha", "Ben"]) {
    tokens.push((await post<Joined>(`${server}${path}/players`, { name, entropy: randomUUID() })).token);
  }
  await post(`${server}${path}/start`, {}, hostToken);
  return { path, tokens };
}

/** Resolves once the socket has caught up. */
function connect(game: string, token: string): Promise<Player> {
  const socket = new WebSocket(`${game.replace("http", "ws")}/events`);
  return new Promise((resolve, reject) => {
    socket.on("error", reject).on("open", () => socket.send(JSON.stringify({ token })));
    socket.on("message", function awaitHeartbeat(data) {
      if ((JSON.parse(String(data)) as SocketMessage).type !== "heartbeat") return;
      socket.off("message", awaitHeartbeat);
      resolve({ socket, roll: (index) => post(`${game}/roll`, { roll: index }, token) });
    });
  });
}

function matchOf(players: readonly Player[]): Match {
  return {
    play: (onMove) =>
      new Promise((resolve, reject) => {
        let sentAt = 0;
        const roll = (seat: number, index: number): void => {
          sentAt = performance.now();
          players[seat]?.roll(index).catch(reject);
        };
        for (const [seat, { socket }] of players.entries()) {
          socket.on("message", (data) => {
            const message: SocketMessage = JSON.parse(String(data));
            if (message.type !== "move" || message.move.seat === seat) return;
            onMove(performance.now() - sentAt);
            if (message.move.won) resolve();
            else roll(seat, message.move.index + 1);
          });
        }
        roll(0, 0);
      }),
    close() {
      for (const { socket } of players) socket.close();
    },
  };
}
