// Databases as version 1 wrote them. Every later release must open these, so they are never made again.

import { copyFileSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { verifyRecord } from "../../src/index.js";
import { gameIdFor } from "../../src/server/tokens.js";
import { execute } from "../support/databases.js";
import { describePostgres, describeStores, newPostgresDatabase, newSqlite, serverOn, sql } from "../support/server.js";

const sample = (name) => new URL(`../samples/${name}`, import.meta.url);
const WRITTEN = Date.UTC(2026, 0, 1);

async function expectGames(database) {
  const server = await serverOn(database, { at: WRITTEN });
  const finished = server.game(gameIdFor("sample-host-of-finished"));
  expect(await finished.record()).toEqual(JSON.parse(readFileSync(sample("record-proof-v1.json"), "utf8")));

  const unfinished = server.game(gameIdFor("sample-host-of-unfinished"));
  const before = await unfinished.view();
  expect(before).toMatchObject({ status: "in-progress", current: 0, pending: { dice: [3] } });
  await unfinished.play(["sample-token-of-player-0", "sample-token-of-player-1"]);
  const { moves } = verifyRecord(await unfinished.record(), { commitment: before.commitment });
  expect(moves.slice(0, before.moves.length)).toEqual(before.moves);
}

test("a version 1 SQLite file opens, and its game plays on", async () => {
  const database = await newSqlite();
  copyFileSync(sample("games-v1.sqlite"), database);
  await expectGames(database);
});

describePostgres("a version 1 PostgreSQL dump", () => {
  test("opens, and its game plays on", async () => {
    const database = await newPostgresDatabase();
    await sql(database, readFileSync(sample("games-v1.sql"), "utf8"));
    await expectGames(database);
  });
});

describeStores("the rows of a rematch that the server made", (newDatabase) => {
  test("open, and its game plays on with the entropy that was sent in time", async () => {
    const database = await newDatabase();
    const server = await serverOn(database, { at: WRITTEN });
    await execute(database, readFileSync(sample("games-rematch-v1.sql"), "utf8"));
    const next = server.game((await server.game(gameIdFor("sample-host-of-rematched")).view()).rematch);
    const { commitment } = await next.play(["sample-token-of-player-0", "sample-token-of-player-1"]);
    const record = await next.record();
    expect(record.proof.entropy).toEqual(["fresh", ""]);
    expect(verifyRecord(record, { commitment }).players.map(({ name }) => name)).toEqual(["Zoë", "Ben"]);
  });
});

describeStores("the rows of a game with questions", (newDatabase) => {
  test("open, and its game plays on from the question that was due", async () => {
    const database = await newDatabase();
    const server = await serverOn(database, { at: WRITTEN });
    await execute(database, readFileSync(sample("games-questions-v1.sql"), "utf8"));
    const game = server.game(gameIdFor("sample-host-of-questions"));
    const { question, results, commitment } = await game.view();
    expect(results).toMatchObject([{ asked: 2, right: 1 }]);
    const right = { "The capital of Peru?": "Lima", "7 × 8": "56", "Name three red things.": true };
    const answer = { roll: 4, answer: right[question.text] };
    expect((await game.post("answer", answer, "sample-token-of-player-0")).body.right).toBe(true);
    await game.play(["sample-token-of-player-0"], undefined, (view) => right[view.question.text]);
    expect(verifyRecord(await game.record(), { commitment }).endedBy).toBe("win");
  });
});
