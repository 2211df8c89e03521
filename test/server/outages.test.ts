import { expect, test, vi } from "vitest";
import { Authority } from "../../src/server/authority/authority.js";
import { execute } from "../support/databases.js";
import {
  DAY,
  describeStores,
  LONG_GAME,
  MINUTE,
  manualHousekeeping,
  newSqlite,
  outcome,
  serverOn,
  until,
} from "../support/server.js";

describeStores("a database that can be read but not written", (newDatabase) => {
  /** Makes every insert fail, as on a full disk, and returns the way to undo that. */
  async function breakWrites(database) {
    const [breaking, mending] = database.startsWith("postgres:")
      ? [
          "ALTER TABLE ladders_events ADD CONSTRAINT broken CHECK (false) NOT VALID",
          "ALTER TABLE ladders_events DROP CONSTRAINT broken",
        ]
      : [
          "CREATE TRIGGER broken BEFORE INSERT ON ladders_events BEGIN SELECT raise(ABORT, 'full'); END",
          "DROP TRIGGER broken",
        ];
    await execute(database, breaking);
    return () => execute(database, mending);
  }

  test("is unhealthy from the first failed write, and healthy again with no player's help", async () => {
    const database = await newDatabase();
    const server = await serverOn(database);
    const game = await server.started();
    const mend = await breakWrites(database);
    expect(await outcome(game.post("roll", { roll: 0 }, game.tokens[0]))).toBe("503 database-away");
    expect(await outcome(server.send("/healthz"))).toBe("503 database-away");
    await mend();
    expect(await outcome(server.send("/healthz"))).toBe("200");
  });

  test("is found out on an idle server, by at most one write a second that leaves nothing behind", async () => {
    const database = await newDatabase();
    const server = await serverOn(database);
    const probe = vi.spyOn(server.store, "probe");
    for (let check = 0; check < 5; check++) expect(await outcome(server.send("/healthz"))).toBe("200");
    expect(probe).toHaveBeenCalledOnce();
    expect(await server.store.purge(Date.now(), 1)).toBe(false);
    await breakWrites(database);
    server.clock.now += 1000;
    expect(await outcome(server.send("/healthz"))).toBe("503 database-away");
  });
});

test.each([
  ["reads of one game", "read", (games) => games[0].post("start", {}, games[0].host)],
  ["writes of several games", "append", (games, turn) => games[turn].post("roll", { roll: 0 }, games[turn].tokens[0])],
])("queued %s fail together, and do not each wait for the database in turn", async (_, method, request) => {
  const server = await serverOn(await newSqlite());
  const games = await Promise.all(Array.from({ length: 5 }, () => server.started()));
  let timeOut = () => {};
  const hang = () => new Promise((_resolve, reject) => (timeOut = reject));
  const hung = vi.spyOn(server.store, method).mockImplementation(hang);
  const answers = [outcome(request(games, 0))];
  await until(() => expect(hung).toHaveBeenCalled());
  const run = vi.spyOn(Authority.prototype, "run");
  for (const turn of [1, 2, 3, 4]) answers.push(outcome(request(games, turn)));
  await until(() => expect(run).toHaveBeenCalledTimes(4)).finally(() => run.mockRestore());
  timeOut(new Error("Query read timeout"));
  expect(await Promise.all(answers)).toEqual(Array(5).fill("503 database-away"));
  expect(hung).toHaveBeenCalledOnce();
  hung.mockRestore();
  expect(await outcome(request(games, 1))).toBe("200");
});

describeStores("a cap on the database's size", (newDatabase) => {
  test("stops new games first, then all writes, and lifts when old games are deleted", async () => {
    const pass = manualHousekeeping();
    const server = await serverOn(await newDatabase(), { maxDatabaseBytes: 100_000 });
    const game = await server.started(["Asha"], LONG_GAME);
    const create = () => outcome(server.post("/api/games", { board: "classic" }));
    let [games, rolls] = [0, 0];
    while (games < 200 && (await create()) === "201") games++;
    expect(await create()).toBe("503 database-full");
    expect(await outcome(server.send("/healthz"))).toBe("200");
    const roll = () => outcome(game.post("roll", { roll: rolls }, game.tokens[0]));
    while (rolls < 200 && (await roll()) === "200") rolls++;
    expect([await roll(), await outcome(server.send("/healthz"))]).toEqual(Array(2).fill("503 database-full"));
    expect((await game.view()).moves).toHaveLength(rolls);
    expect(Math.min(games, rolls)).toBeGreaterThan(20);
    expect((await server.store.size()) / 100_000).toBeCloseTo(1, 0);

    server.clock.now += 31 * DAY;
    pass(60 * MINUTE);
    await until(async () => {
      pass(15_000);
      expect(await create()).toBe("201");
    });
  });
});

test("a new game keeps the first 200 characters of its title", async () => {
  const server = await serverOn(await newSqlite());
  for (const [name, kept] of [
    ["x".repeat(60_000), "x".repeat(200)],
    [`x${"🐍".repeat(10_000)}`, `x${"🐍".repeat(199)}`],
    ["🐍".repeat(200), "🐍".repeat(200)],
  ]) {
    const game = await server.lobby([], { board: { name, size: 20, jumps: [] } });
    expect((await game.events())[0].board.name).toBe(kept);
  }
});
