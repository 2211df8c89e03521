import { expect, test } from "vitest";
import { BEFORE_FIRST } from "../../src/server/store/store.js";
import { hashOf } from "../../src/server/tokens.js";
import {
  DAY,
  describeStores,
  LONG_GAME,
  MINUTE,
  manualHousekeeping,
  outcome,
  serverOn,
  until,
} from "../support/server.js";

/** Makes the append after the next `spared` fail, either before it commits or after. */
function failOnce(store, { commits = false, spared = 0 } = {}) {
  const { append } = store;
  const fault = { hasHappened: false };
  store.append = async (batch) => {
    if (spared-- > 0) return append(batch);
    store.append = append;
    if (commits) await append(batch);
    fault.hasHappened = true;
    throw new Error("The disk is full.");
  };
  return fault;
}

describeStores("storage", (newDatabase) => {
  const newServer = async () => serverOn(await newDatabase());

  test("a failed write is neither acknowledged nor broadcast, and leaves no trace", async () => {
    const server = await newServer();
    const game = await server.started();
    const watcher = await game.watch();
    const before = await game.view();
    failOnce(server.store);
    expect(await outcome(game.post("roll", { roll: 0 }, game.tokens[0]))).toBe("503 database-away");
    expect(await game.view()).toEqual(before);
    await game.post("end", {}, game.host);
    await until(() => expect(watcher.events().at(-1).type).toBe("finished"));
    expect(watcher.events()).toEqual(await game.events());
    expect((await game.view()).moves).toEqual([]);
  });

  test("a write that committed unheard is not acknowledged, but is found and not made again", async () => {
    const server = await newServer();
    const game = await server.started();
    const watcher = await game.watch();
    failOnce(server.store, { commits: true });
    expect(await outcome(game.post("roll", { roll: 0 }, game.tokens[0]))).toBe("503 database-away");
    const { moves } = (await game.post("roll", { roll: 0 }, game.tokens[0])).body;
    expect((await game.view()).moves).toEqual(moves);
    const events = await game.events();
    expect(events.flatMap(({ move }) => move ?? [])).toEqual(moves);
    await until(() => expect(watcher.events()).toEqual(events));
  });

  test("a write that is refused for no reason that a read can show is not tried without end", async () => {
    const server = await newServer();
    const game = await server.started();
    server.store.append = async () => new Set();
    expect(await outcome(game.post("roll", { roll: 0 }, game.tokens[0]))).toBe("503 database-away");
  });

  test("bots play on after a failed write, with nobody asking", async () => {
    const pass = manualHousekeeping();
    const server = await newServer();
    const game = await server.lobby([{ name: "Bot", bot: true }], LONG_GAME);
    const watcher = await game.watch();
    const fault = failOnce(server.store, { spared: 1 });
    await game.post("start", {}, game.host);
    await until(() => expect(fault.hasHappened).toBe(true));
    pass(3000);
    await until(() => expect(watcher.events().at(-1).type).toBe("finished"));
  });

  test("one game's conflict stores none of its rows, and all of the rest of the batch", async () => {
    const { store, clock } = await newServer();
    const append = (game, data, ...seqs) => ({
      game,
      after: BEFORE_FIRST,
      rows: seqs.map((seq) => ({ seq, at: clock.now, data })),
    });
    await store.append([append("b", "first", 1)]);
    const stored = await store.append(["a", "b", "c"].map((game) => append(game, "second", 1, 2)));
    expect(stored).toEqual(new Set(["a", "c"]));
    expect(await store.read("b", 0, 10)).toEqual(append("b", "first", 1).rows);
    expect(Object.fromEntries(await store.lastSeqs(["a", "b", "c", "d"]))).toEqual({ a: 2, b: 1, c: 2 });
  });

  test("no token, hash, entropy or secret is sent early, and no token is stored", async () => {
    const server = await newServer();
    const game = await server.started([{ name: "Asha", entropy: "ashas-entropy" }, "Ben"], LONG_GAME);
    const watcher = await game.watch(0, game.tokens[0]);
    const answers = [];
    for (const token of [...game.tokens, "wrong"]) answers.push(await game.post("roll", { roll: 0 }, token));
    const everything = async () =>
      JSON.stringify([
        [answers, watcher.messages, await game.view(), await game.events(), await game.record()],
        await server.send("/metrics"),
      ]);
    const early = await everything();
    await game.post("end", {}, game.host);
    const late = await everything();
    const { secret } = (await game.record()).proof;
    for (const hidden of [secret, "ashas-entropy"]) expect(early).not.toContain(hidden);
    const stored = JSON.stringify(await server.store.read(game.id, 0, 100));
    for (const token of [game.host, ...game.tokens]) {
      expect(late + stored).not.toContain(token);
      expect(late).not.toContain(hashOf(token));
      expect(stored).toContain(hashOf(token));
    }
  });

  test("a game is kept for 30 days after its last event, and then deleted whole", async () => {
    const pass = manualHousekeeping();
    const server = await newServer();
    const [idle, played] = [await server.started(), await server.started()];
    server.clock.now += 30 * DAY;
    await played.post("roll", { roll: 0 }, played.tokens[0]);
    expect((await idle.view()).status).toBe("in-progress");
    server.clock.now += 1;
    expect(await outcome(idle.post("roll", { roll: 0 }, idle.tokens[0]))).toBe("404 not-found");
    server.clock.now += 60 * MINUTE;
    pass(60 * MINUTE);
    await until(async () => expect(await server.store.read(idle.id, 0, 10)).toEqual([]));
    expect((await played.view()).moves).toHaveLength(1);
  });

  test("idle games leave memory and come back, and unknown ones never enter it", async () => {
    const pass = manualHousekeeping();
    const server = await newServer();
    const [idle, played] = [await server.started(), await server.started()];
    await server.game("x".repeat(22)).view();
    expect(await server.metric("ladders_games_in_memory")).toBe(2);
    server.clock.now += 3 * MINUTE;
    await played.view();
    pass(15_000);
    expect(await server.metric("ladders_games_in_memory")).toBe(1);
    expect(await outcome(idle.post("roll", { roll: 0 }, idle.tokens[0]))).toBe("200");
  });

  test("health follows the database; metrics and OpenAPI are served", async () => {
    const server = await newServer();
    await server.started();
    expect(await server.metric('ladders_events_total{type="joined"}')).toBe(2);
    const { paths } = (await server.send("/api/openapi.json")).body;
    const { requestBody, security } = paths["/api/games/{id}/roll"].post;
    expect(requestBody.content["application/json"].schema.required).toEqual(["roll"]);
    expect(security).toEqual([{ token: [] }]);
    expect(Object.keys(paths)).toEqual(expect.arrayContaining(["/healthz", "/api/games/{id}/events"]));
    expect(await outcome(server.send("/healthz"))).toBe("200");
    server.store.lastSeqs = () => Promise.reject(new Error("Away."));
    expect(await outcome(server.send("/healthz"))).toBe("503 database-away");
  });
});
