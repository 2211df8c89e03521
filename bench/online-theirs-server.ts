// boardgame.io's own server, with its defaults: games in memory, and socket.io.

import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { game } from "./boardgame-io.js";

const { Server }: typeof import("boardgame.io/server") = createRequire(import.meta.url)("boardgame.io/server");

// It has no setting for the host, but hands `port` to Node's `listen`, which also takes an object.
const loopback = { host: "127.0.0.1", port: 0 } as unknown as number;
const { appServer } = await Server({ games: [{ ...game, name: "ladders" }], origins: false }).run({ port: loopback });
const { address, port } = appServer.address() as AddressInfo;
console.log(`http://${address}:${port}`);
