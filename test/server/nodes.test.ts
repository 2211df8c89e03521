import { expect, onTestFinished, test } from "vitest";
import { openStore } from "../../src/server/store/open.js";
import { startPostgres } from "../support/postgres.js";
import {
  describePostgres,
  LONG_GAME,
  MINUTE,
  manualHousekeeping,
  outcome,
  serverOn,
  spawnServerOn,
  sql,
  until,
} from "../support/server.js";

describePostgres("several nodes", (newDatabase) => {
  const twoNodesOn = (database) => Promise.all([spawnServerOn(database), serverOn(database, { now: Date.now })]);

  test("nodes that start together migrate once", async () => {
    const database = await newDatabase();
    const stores = await Promise.all(Array.from({ length: 8 }, () => openStore(database)));
    await Promise.all(stores.map((store) => store.close()));
    expect(await sql(database, "SELECT version FROM ladders_schema")).toEqual([{ version: 1 }]);
  });

  test("the same command sent to two nodes at once is carried out once", async () => {
    const nodes = await twoNodesOn(await newDatabase());
    const both = async (path, body, token) => {
      const [first, second] = await Promise.all(nodes.map((node) => node.post(path, body, token)));
      expect(first.status).toBeLessThan(300);
      expect(second).toEqual(first);
      return first.body;
    };
    const token = "t".repeat(22);
    const { id, hostToken } = await both("/api/games", { ...LONG_GAME, token: "h".repeat(22) });
    await both(`/api/games/${id}/players`, { name: "Asha", token });
    await both(`/api/games/${id}/start`, {}, hostToken);
    const moves = [];
    while (moves.length < 40) moves.push(...(await both(`/api/games/${id}/roll`, { roll: moves.length }, token)).moves);
    for (const node of nodes) expect(await node.game(id).view()).toMatchObject({ moves, seq: 43 });
  });

  test("players on different nodes see each other's moves and presence, also across a database restart", async () => {
    const postgres = await startPostgres({ fsync: "off" });
    onTestFinished(postgres.remove);
    const nodes = await twoNodesOn(postgres.url);
    const { id, tokens, ids, events } = await nodes[0].started(undefined, LONG_GAME);
    const games = nodes.map((node) => node.game(id));
    const watchers = await Promise.all(games.map((game, seat) => game.watch(0, tokens[seat])));
    const roll = (n) => outcome(games[n % 2].post("roll", { roll: n }, tokens[n % 2]));
    const expectSeen = async () => {
      const stored = await until(events);
      for (const watcher of watchers) await until(() => expect(watcher.events()).toEqual(stored));
    };
    for (const watcher of watchers) await until(() => expect(watcher.presence().players.sort()).toEqual(ids));
    for (const n of [0, 1]) expect(await roll(n)).toBe("200");
    await expectSeen();

    await postgres.stop();
    try {
      expect(await roll(2)).toBe("503 database-away");
      for (const node of nodes) expect(await outcome(node.send("/healthz"))).toBe("503 database-away");
    } finally {
      await postgres.start();
    }
    for (const n of [2, 3]) await until(async () => expect(await roll(n)).toBe("200"));
    await expectSeen();
    expect((await games[1].view()).moves).toHaveLength(4);
    watchers[1].socket.close();
    await until(() => expect(watchers[0].presence().players).toEqual([ids[0]]));
  });

  test("notifications alone carry moves, and tell a new node who is there", async () => {
    manualHousekeeping();
    const database = await newDatabase();
    const game = await (await serverOn(database)).started();
    await game.watch(0, game.host);
    const watcher = await (await serverOn(database)).game(game.id).watch();
    await until(() => expect(watcher.presence().host).toBe(true));
    await game.post("roll", { roll: 0 }, game.tokens[0]);
    await until(() => expect(watcher.events().at(-1).type).toBe("move"));
  });

  test("a missed notification only delays", async () => {
    const pass = manualHousekeeping();
    const database = await newDatabase();
    const deaf = await serverOn(database, { adapt: (store) => ({ ...store, channel: null }) });
    const game = await (await serverOn(database)).started();
    const watcher = await deaf.game(game.id).watch();
    await game.post("roll", { roll: 0 }, game.tokens[0]);
    expect(watcher.events().at(-1).type).toBe("started");
    pass(3000);
    await until(() => expect(watcher.events().at(-1).type).toBe("move"));
  });

  test("the players of a node that falls silent stop being shown", async () => {
    const pass = manualHousekeeping();
    const database = await newDatabase();
    const [silent, other] = [await serverOn(database), await serverOn(database)];
    const game = await silent.lobby();
    const watcher = await other.game(game.id).watch();
    await game.watch(0, game.host);
    await until(() => expect(watcher.presence().host).toBe(true));
    silent.store.channel.notify = () => {};
    await silent.close();
    // Hints arrive in order, so once this one has, no renewal of the lease is still on its way.
    await sql(database, `NOTIFY ladders, 'presence another ${game.id} 2'`);
    await until(() => expect(watcher.presence().players).toEqual([2]));
    other.clock.now += MINUTE;
    pass(15_000);
    await until(() => expect(watcher.presence()).toMatchObject({ host: false, players: [] }));
  });
});
