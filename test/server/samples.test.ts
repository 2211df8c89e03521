// Databases as version 1 wrote them. Every later release must open these, so they are never made again.

import { copyFileSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { Game, verifyRecord } from "../../src/index.js";
import { gameIdFor, raceIdFor } from "../../src/server/tokens.js";
import { ladders } from "../support/cli.js";
import { execute } from "../support/databases.js";
import { newRace, raceOn, SHORT_RACE } from "../support/races.js";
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

  const race = await newRace(server, ["Asha"], SHORT_RACE);
  await race.play(race.players[0]);
  expect((await server.send(`/api/codes/${race.code}`)).body).toEqual({ race: race.id });
  expect((await race.view()).players).toMatchObject([{ place: 1 }]);
}

test("a version 1 SQLite file opens, its game plays on, and it can hold a race", async () => {
  const database = await newSqlite();
  copyFileSync(sample("games-v1.sqlite"), database);
  await expectGames(database);
});

describePostgres("a version 1 PostgreSQL dump", () => {
  test("opens, its game plays on, and it can hold a race", async () => {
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

describeStores("the rows of a race, of the next one, and of their codes", (newDatabase) => {
  test("open, and the next race plays on from the question that was due", async () => {
    const database = await newDatabase();
    const server = await serverOn(database, { at: WRITTEN });
    await execute(database, readFileSync(sample("games-race-v1.sql"), "utf8"));
    const hostToken = "sample-host-of-the-race";
    const first = raceOn(server, { id: raceIdFor(hostToken), hostToken });
    expect((await first.report()).players).toMatchObject([
      { id: "1", name: "Zoë", place: 1 },
      { id: "2", name: "Ben", place: null, asked: 1, right: 0 },
    ]);
    const record = JSON.parse(readFileSync(sample("record-stream-v2.json"), "utf8"));
    expect((await first.get("/players/1/record")).body).toEqual(record);
    expect((await first.get("", "sample-token-of-player-1")).body.error.code).toBe("seat-taken");
    expect((await first.get("", "sample-token-of-player-2")).body.error.code).toBe("removed");

    const next = raceOn(server, { id: (await first.view()).nextRace, hostToken });
    const { code, commitment } = await next.view();
    expect((await server.send(`/api/codes/${code}`)).body).toEqual({ race: next.id });
    const zoe = { token: "sample-token-of-player-0" };
    expect((await next.view(zoe.token)).question).toMatchObject({ kind: "typed" });
    await next.play(zoe);
    await next.post("end", {});
    const { body } = await next.get("/players/1/record");
    expect([verifyRecord(body, { commitment }).endedBy, body.proof.entropy]).toEqual(["win", ["fresh"]]);
  });
});

test("a racer's record, with its stream, passes `ladders verify`, and fails as another player's", async () => {
  const path = fileURLToPath(sample("record-stream-v2.json"));
  const record = JSON.parse(readFileSync(path, "utf8"));
  expect(await ladders(["verify", path, "--commitment", record.proof.commitment])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Verified"),
  });
  expect(Game.fromRecord(record).toRecord()).toEqual(record);
  for (const stream of ["2", undefined, 1])
    expect(() => verifyRecord({ ...record, proof: { ...record.proof, stream } })).toThrow(
      expect.objectContaining({ code: "proof-failed" }),
    );
});
