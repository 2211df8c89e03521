import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { onlineLimits } from "../../src/server/limits.js";
import { clientAddress } from "../../src/server/traffic/client-address.js";
import { RecentMap } from "../../src/server/traffic/recent-map.js";
import { useLimits } from "../support/limits.js";
import { MINUTE, newSqlite, outcome, serverOn, times } from "../support/server.js";

useLimits({
  requestsPerToken: 20,
  requestCeiling: 70,
  keysInCounter: 100,
});

const RATE_LIMIT = 10;
const newServer = async (database) =>
  serverOn(database ?? (await newSqlite()), { rateLimit: RATE_LIMIT, trustProxy: true });
const view = (server, game, token, from = "192.0.2.1") =>
  outcome(server.send(game.path, { headers: { authorization: `Bearer ${token}`, "x-forwarded-for": from } }));
const served = async (count, send) => (await Promise.all(times(count, send))).filter((text) => text === "200").length;

test("players and the host go on when their address has spent its budget, even on a node that is new to them", async () => {
  const database = await newSqlite();
  const game = await (await newServer(database)).started();
  const server = await newServer(database);
  expect(await served(100, () => outcome(server.send("/api/info")))).toBeLessThanOrEqual(RATE_LIMIT);
  expect(await outcome(server.post(`${game.path}/roll`, { roll: 0 }, game.tokens[0]))).toBe("200");
  expect(await outcome(server.post(`${game.path}/end`, {}, game.host))).toBe("200");
});

test("a made-up token, or one for another game, counts by address, and its flood locks no player out", async () => {
  const server = await newServer();
  const [game, other] = [await server.lobby(), await server.lobby()];
  expect(await view(server, game, game.tokens[0])).toBe("200");
  expect(await served(100, (n) => view(server, game, n % 2 ? randomUUID() : other.host))).toBe(RATE_LIMIT);
  expect(await view(server, game, game.tokens[0])).toBe("200");
});

test("one player's flood stops at that player's budget, and is told when to come back", async () => {
  const server = await newServer();
  const game = await server.lobby();
  expect(await served(100, () => view(server, game, game.tokens[0]))).toBe(onlineLimits.requestsPerToken);
  expect(await view(server, game, game.tokens[1])).toBe("200");
  server.clock.now += MINUTE - 7000;
  const { headers } = await fetch(new URL(game.path, server.url), {
    headers: { authorization: `Bearer ${game.tokens[0]}` },
  });
  expect(headers.get("retry-after")).toBe("7");
  server.clock.now += 7000;
  expect(await view(server, game, game.tokens[0])).toBe("200");
});

test("minted tokens stop at the ceiling of their address, and other addresses go on", async () => {
  const server = await newServer();
  const game = await server.lobby(times(8, (n) => `Pupil ${n}`));
  let total = 0;
  for (const token of game.tokens) total += await served(10, () => view(server, game, token));
  expect(total).toBe(onlineLimits.requestCeiling);
  expect(await view(server, game, game.tokens[0], "192.0.2.2")).toBe("200");
});

test("requests outside the API have a ceiling too, and spend none of the API's budget", async () => {
  const server = await newServer();
  expect(await served(80, () => outcome(server.send("/icon.svg")))).toBe(onlineLimits.requestCeiling);
  expect(await outcome(server.send("/none"))).toBe("429 rate-limit");
  expect(await outcome(server.post("/api/games", {}))).toBe("201");
});

test("the addresses of one IPv6 /64 share a budget", async () => {
  const server = await newServer();
  const game = await server.lobby([]);
  expect(await served(20, (n) => view(server, game, "", `2001:db8:0:1::${n}`))).toBe(RATE_LIMIT);
  expect(await view(server, game, "", "2001:db8:0:2::1")).toBe("200");
});

test.each([
  ["::ffff:192.0.2.1", "192.0.2.1"],
  ["::FFFF:c000:201", "192.0.2.1"],
  ["2001:DB8:0000:1:a:b:c:d", "2001:db8:0:1::/64"],
  ["fe80::1%br-0.2", "fe80:0:0:0::/64"],
  ["::1", "0:0:0:0::/64"],
])("%s counts as %s", (ip, address) => {
  expect(clientAddress(ip)).toBe(address);
});

test("a counter forgets its oldest keys rather than grow", () => {
  const map = new RecentMap();
  for (let key = 0; key <= onlineLimits.keysInCounter; key++) map.set(`${key}`, 1);
  expect([map.size, map.has("0"), map.has("1")]).toEqual([onlineLimits.keysInCounter, false, true]);
});
