import { describe, expect, test } from "vitest";
import { verifyRecord } from "../../src/index.js";
import { execute } from "../support/databases.js";
import {
  describeStores,
  LONG_GAME,
  manualHousekeeping,
  newSqlite,
  outcome,
  serverOn,
  spawnServerOn,
  until,
} from "../support/server.js";

const seqsOf = (rows) => rows.map(({ seq }) => seq);
const oneTo = (last) => Array.from({ length: last }, (_, index) => index + 1);

/** A game of two with so many rolls. Its first roll is event 5. */
async function gameOf(server, rolls) {
  const game = await server.started(undefined, LONG_GAME);
  await game.play(game.tokens, ({ moves }) => moves.length === rolls);
  return game;
}

describeStores("an older backup restored under a running node", (newDatabase) => {
  async function restored() {
    const database = await newDatabase();
    const server = await serverOn(database);
    const game = await gameOf(server, 9);
    const before = await game.view();
    const restore = async () => {
      await execute(database, "DELETE FROM ladders_events WHERE seq > 8");
      server.clock.now += 1000;
    };
    return { database, server, game, before, restore };
  }

  test("a roll that would leave a gap is refused, and play goes on from the backup", async () => {
    const { database, server, game, before, restore } = await restored();
    await restore();
    expect(await outcome(game.post("roll", { roll: 9 }, game.tokens[1]))).toBe("409 wrong-roll");
    await game.play(game.tokens, ({ moves }) => moves.length === 12);
    expect(seqsOf(await server.store.read(game.id, 0, 100))).toEqual(oneTo(16));
    await game.post("end", {}, game.host);
    const { moves } = verifyRecord(await (await serverOn(database)).game(game.id).record(), {
      commitment: game.commitment,
    });
    expect(moves.slice(0, 9)).toEqual(before.moves);
  });

  test("a read shows the backup, and not what the node remembers", async () => {
    const { game, before, restore } = await restored();
    await restore();
    expect(await game.view()).toMatchObject({ seq: 8, moves: before.moves.slice(0, 4) });
  });

  test("a log that another node has brought to the same length is not taken for the one remembered", async () => {
    const { database, server, game, restore } = await restored();
    await restore();
    const other = (await serverOn(database, { at: server.clock.now })).game(game.id);
    await other.play(game.tokens, ({ moves }) => moves.length === 8);
    await other.post("end", {}, game.host);
    expect((await other.view()).seq).toBe(13);
    expect(await outcome(game.post("roll", { roll: 9 }, game.tokens[1]))).toBe("409 game-over");
  });

  test.each(["by itself", "when the game is next played"])("a socket that is ahead is closed %s", async (when) => {
    const pass = manualHousekeeping();
    const { game, restore } = await restored();
    const watcher = await game.watch();
    await restore();
    if (when === "by itself") pass(3000);
    else await game.play(game.tokens, ({ moves }) => moves.length === 12);
    expect(await watcher.closed).toBe(1013);
    expect(seqsOf(watcher.events())).toEqual(oneTo(13));
  });

  test("a game that the backup lacks is gone, and leaves no stray rows", async () => {
    const { database, server, game } = await restored();
    await execute(database, "DELETE FROM ladders_events");
    expect(await outcome(game.post("roll", { roll: 9 }, game.tokens[1]))).toBe("404 not-found");
    expect(await server.store.read(game.id, 0, 100)).toEqual([]);
  });
});

describe("a damaged log", () => {
  const change = (seq, data) => `UPDATE ladders_events SET data = ${data} WHERE seq = ${seq}`;
  const set = (seq, path, value) => change(seq, `json_set(data, '$.${path}', ${value})`);

  test.each([
    ["a row cut short", change(7, "substr(data, 1, 30)")],
    ["an empty row", change(10, "'{}'")],
    ["a row of null", change(7, "'null'")],
    ["an impossible roll", set(7, "fact.move.dice[0]", 9)],
    ["another possible roll", set(10, "fact.move.dice[0]", "3 - (data ->> '$.fact.move.total')")],
    ["another seat's move", set(10, "fact.move.seat", 0)],
    ["an unknown type", set(10, "fact.type", "'mova'")],
    ["a join without its token", change(2, "json_remove(data, '$.hidden')")],
    ["a bad board", set(1, "fact.board.size", 2)],
    ["a gap", "DELETE FROM ladders_events WHERE seq IN (7, 8)"],
    ["no first row", "DELETE FROM ladders_events WHERE seq = 1"],
  ])("with %s is an error every time, and harms no other game", async (_, damage) => {
    const database = await newSqlite();
    const { id, path, tokens, host } = await gameOf(await serverOn(database), 6);
    await execute(database, damage);
    const server = await serverOn(database);
    const stored = await server.store.read(id, 0, 100);
    for (const route of ["", "", "/record", "/events"])
      expect(await outcome(server.send(path + route))).toBe("500 damaged-game");
    for (const roll of [2, 6])
      expect(await outcome(server.game(id).post("roll", { roll }, tokens[0]))).toBe("500 damaged-game");
    expect(await outcome(server.post("/api/games", { token: host }))).toBe("500 damaged-game");
    expect(await server.store.read(id, 0, 100)).toEqual(stored);
    expect((await (await gameOf(server, 1)).view()).moves).toHaveLength(1);
  });

  test("is logged with the place of the damage, and without the secret", async () => {
    const database = await newSqlite();
    const server = await serverOn(database, { at: Date.now() });
    const game = await gameOf(server, 1);
    await game.post("end", {}, game.host);
    const { secret } = (await game.record()).proof;
    await execute(database, change(1, `replace(data, '"secret":"', '"secret":x')`));
    const node = await spawnServerOn(database);
    await node.send(game.path);
    await until(() => expect(node.seen.stderr).toContain(`Event 1 of game ${game.id.slice(0, 6)} cannot be replayed`));
    expect(node.seen.stderr).not.toContain(secret.slice(0, 8));
  });
});
