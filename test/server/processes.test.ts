import { once } from "node:events";
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { expect, test } from "vitest";
import WebSocket from "ws";
import { verifyRecord } from "../../src/index.js";
import { hashOf } from "../../src/server/tokens.js";
import { ladders, laddersJson, runBuilt, scratchFolder } from "../support/cli.js";
import {
  describeStores,
  LONG_GAME,
  newSqlite,
  outcome,
  serverOn,
  spawnServerOn,
  sql,
  until,
} from "../support/server.js";

/** Rolls until the server stops answering, and notes each move that it acknowledged. */
async function rollOn(node, { id, tokens, acknowledged }) {
  for (;;) {
    const roll = acknowledged.length;
    const answer = await node
      .game(id)
      .post("roll", { roll }, tokens[roll % 2])
      .catch(() => null);
    if (answer?.status !== 200) return;
    acknowledged.push(...answer.body.moves);
  }
}

async function newGames(node, count) {
  const games = await Promise.all(Array.from({ length: count }, () => node.started(undefined, LONG_GAME)));
  return games.map((game) => ({ ...game, acknowledged: [] }));
}

/** Sends a signal while every game has a roll on its way. */
async function interrupt(node, games, signal) {
  const goals = games.map(({ acknowledged }) => acknowledged.length + 5);
  const playing = Promise.all(games.map((game) => rollOn(node, game)));
  await until(() => expect(games.every(({ acknowledged }, n) => acknowledged.length >= goals[n])).toBe(true));
  node.child.kill(signal);
  await playing;
  return node.ended;
}

async function expectKept(node, games) {
  for (const { id, acknowledged } of games) {
    const { moves } = await node.game(id).view();
    expect(moves.slice(0, acknowledged.length)).toEqual(acknowledged);
    expect(moves.length).toBeLessThanOrEqual(acknowledged.length + 1);
  }
}

describeStores("the server's process", (newDatabase) => {
  test("every acknowledged move outlasts kill -9, again and again, and a graceful stop", async () => {
    const database = await newDatabase();
    let node = await spawnServerOn(database);
    const games = await newGames(node, 6);
    for (const signal of ["SIGKILL", "SIGKILL", "SIGTERM"]) {
      const watcher = await node.game(games[0].id).watch();
      const { status } = await interrupt(node, games, signal);
      expect([status, await watcher.closed]).toEqual(signal === "SIGTERM" ? [0, 1012] : [null, 1006]);
      // The last server is not interrupted, so it needs no process of its own.
      node = signal === "SIGTERM" ? await serverOn(database, { at: Date.now() }) : await spawnServerOn(database);
      await expectKept(node, games);
    }
    for (const { id, host, commitment } of games) {
      await node.game(id).post("end", {}, host);
      verifyRecord(await node.game(id).record(), { commitment });
    }
  }, 120_000);

  test("a database from a later release is refused by name", async () => {
    const database = await newDatabase();
    await (await serverOn(database)).close();
    if (database.startsWith("postgres:")) await sql(database, "INSERT INTO ladders_schema VALUES (99)");
    else {
      const file = new Database(database);
      file.exec("PRAGMA user_version = 99");
      file.close();
    }
    const { status, json } = await laddersJson(["serve", "--port", "0", "--database", database]);
    expect(status).toBe(1);
    expect(json.error).toMatchObject({ code: "newer-version", message: expect.stringContaining("version 99") });
  });
});

test("another program's SQLite file is refused, and left as it was", async () => {
  const database = await newSqlite();
  const file = new Database(database);
  file.exec("CREATE TABLE recipes (name TEXT)");
  file.close();
  const before = readFileSync(database);
  const { json } = await laddersJson(["serve", "--port", "0", "--database", database]);
  expect(json.error.message).toContain("another program's database");
  expect(readFileSync(database)).toEqual(before);
});

test("a mistyped --trust-proxy is refused, and not taken for no", async () => {
  const { status, json } = await laddersJson(["serve", "--trust-proxy", "yse"]);
  expect([status, json.error.message]).toEqual([2, expect.stringContaining("yes or no")]);
});

test("the log is all JSON, and holds no token, secret or whole id", async () => {
  const node = await spawnServerOn(await newSqlite());
  const game = await node.started();
  await game.watch(0, game.tokens[0]);
  await game.post("roll", "{", game.tokens[0]);
  await node.send(`${game.path}/nothing`);
  await once(new WebSocket(new URL(game.path, node.url)), "close");
  await game.post("end", {}, game.host);
  const { secret } = (await game.record()).proof;
  node.child.kill("SIGINT");
  const { status, stderr } = await node.ended;
  expect(status).toBe(0);
  const lines = stderr.trim().split("\n");
  expect(lines.map((line) => JSON.parse(line).msg)).toContain("game finished");
  const tokens = [game.host, ...game.tokens];
  for (const hidden of [game.id, secret, ...tokens, ...tokens.map(hashOf)]) expect(stderr).not.toContain(hidden);
});

test("with no settings, it listens on loopback and keeps a private file in the data folder", async () => {
  const home = scratchFolder();
  const { ready } = await spawnServerOn(null, { HOME: home, XDG_DATA_HOME: join(home, "data") });
  expect(ready).toMatchObject({ reach: "computer", address: expect.stringContaining("//127.0.0.1:") });
  if (process.platform !== "linux") return;
  expect(statSync(join(home, "data/snakes-and-ladders/games.sqlite")).mode & 0o777).toBe(0o600);
});

test("settings come from the environment", async () => {
  const database = await newSqlite();
  const node = await spawnServerOn(null, {
    LADDERS_DATABASE: database,
    LADDERS_PUBLIC_URL: "https://games.example/ladders",
    LADDERS_RATE_LIMIT: "1",
    LADDERS_TRUST_PROXY: "yes",
    LADDERS_LOG_LEVEL: "silent",
  });
  const from = (address) => node.send("/api/info", { headers: { "x-forwarded-for": address } });
  expect((await from("192.0.2.1")).body).toMatchObject({ reach: "anyone", url: "https://games.example/ladders/" });
  expect(await outcome(from("192.0.2.9, 192.0.2.1"))).toBe("429 rate-limit");
  expect(await outcome(from("192.0.2.2"))).toBe("200");
  expect(existsSync(database)).toBe(true);
  expect(node.seen.stderr).toBe("");
});

test("a backup made during play holds every move from before it, and is never overwritten", async () => {
  const [database, copy] = [await newSqlite(), await newSqlite()];
  const node = await spawnServerOn(database);
  const [game] = await newGames(node, 1);
  const playing = rollOn(node, game);
  await until(() => expect(game.acknowledged.length).toBeGreaterThan(3));
  const before = [...game.acknowledged];
  expect((await runBuilt(["backup", copy, "--database", database])).status).toBe(0);
  await game.post("end", {}, game.host);
  await playing;
  const { moves } = await (await serverOn(copy, { at: Date.now() })).game(game.id).view();
  expect(moves.slice(0, before.length)).toEqual(before);
  expect(await ladders(["backup", copy, "--database", database])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("exists"),
  });
});
