import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { onlineLimits } from "../../src/server/limits.js";
import { StorageQuota } from "../../src/server/traffic/storage-quota.js";
import { lowerLimits, useLimits } from "../support/limits.js";
import { DAY, LONG_GAME, newSqlite, outcome, serverOn, times, until } from "../support/server.js";

useLimits({
  rolls: 100,
  dailyBulkBytes: 10_000,
  dailyBytesForNewGames: 30_000,
  dailyBytes: 40_000,
});

const LARGE = { board: { size: 1000, jumps: times(480, (n) => ({ from: 2 * n + 2, to: 2 * n + 3 })) } };
const newServer = async (options) => serverOn(await newSqlite(), options);

test("large boards use up an address's new games for a day, and its games in play go on", async () => {
  const server = await newServer({ trustProxy: true });
  const [game, lobby] = [await server.started(), await server.lobby()];
  const large = { ...LARGE, token: randomUUID() };
  expect(await outcome(server.post("/api/games", large))).toBe("201");

  const refusal = await fetch(new URL("/api/games", server.url), { method: "POST" });
  expect([refusal.status, refusal.headers.get("retry-after")]).toEqual([429, "86400"]);
  expect((await refusal.json()).error.message).toContain("in a day");
  expect(await outcome(lobby.post("start", {}, lobby.host))).toBe("429 limit");
  expect(await outcome(server.post("/api/games", large))).toBe("201");
  expect(await outcome(game.post("roll", { roll: 0 }, game.tokens[0]))).toBe("200");
  const elsewhere = { method: "POST", headers: { "x-forwarded-for": "192.0.2.1" } };
  expect(await outcome(server.send("/api/games", elsewhere))).toBe("201");
  server.clock.now += DAY;
  expect(await outcome(server.post("/api/games", {}))).toBe("201");
});

test("every command counts, and well past the limit on new games it is refused too", async () => {
  lowerLimits(onlineLimits, { dailyBytesForNewGames: 3000, dailyBytes: 4000 });
  const server = await newServer();
  const game = await server.lobby([]);
  let locked = true;
  while ((await game.post("lock", { locked }, game.host)).status === 200) locked = !locked;
  expect(await outcome(game.post("lock", { locked }, game.host))).toBe("429 limit");
  expect(await outcome(game.post("lock", { locked: !locked }, game.host))).toBe("200");
});

test("bots' moves count against whoever set them going", async () => {
  const server = await newServer();
  const game = await server.started([{ name: "Bot", bot: true }], LONG_GAME);
  await until(async () => expect((await game.view()).status).toBe("finished"));
  expect(await outcome(server.post("/api/games", {}))).toBe("429 limit");
});

test("bots' moves are paid for in advance, and what they do not use is given back", () => {
  const quota = new StorageQuota(() => 0);
  const admit = (game) => quota.admit("address", game, { type: "bot" });
  const games = ["a", "b", "c"];
  for (const game of games) admit(game);
  const batch = times(50, (index) => ({ event: { type: "move", move: { index } } }));
  for (const game of games) quota.count(game, batch);
  expect(() => admit("d")).toThrow("in a day");
  for (const game of games) quota.count(game, [{ event: { type: "finished" } }]);
  expect(() => admit("d")).not.toThrow();
});

test("with the rate limit off there is no quota", async () => {
  const server = await newServer({ rateLimit: "off" });
  for (let made = 0; made < 5; made++) expect(await outcome(server.post("/api/games", LARGE))).toBe("201");
});
