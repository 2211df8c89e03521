import { once } from "node:events";
import { expect, test, vi } from "vitest";
import { pawn } from "../../src/engine/pieces/pawn.js";
import { pieceRulesOf } from "../../src/engine/validation/check-piece.js";
import { rulesetOf } from "../../src/engine/validation/check-ruleset.js";
import { boards, ruleSets, verifyRecord } from "../../src/index.js";
import { isCheapToSolve } from "../../src/server/authority/cost.js";
import { onlineLimits } from "../../src/server/limits.js";
import { Subscriber } from "../../src/server/live/subscriber.js";
import { lowerLimits } from "../support/limits.js";
import {
  describeStores,
  LONG_GAME,
  manualHousekeeping,
  newSqlite,
  outcome,
  serverOn,
  spawnServerOn,
  times,
  until,
} from "../support/server.js";

describeStores("limits", (newDatabase) => {
  const newServer = async (options) => serverOn(await newDatabase(), options);

  test("a body or a socket's message that is too long is refused", async () => {
    const server = await newServer();
    expect(await outcome(server.post("/api/games", { pad: "x".repeat(onlineLimits.bodyBytes) }))).toBe("413 limit");
    const watcher = await (await server.lobby()).watch();
    watcher.socket.send("x".repeat(onlineLimits.socketMessageBytes + 1));
    await watcher.closed;
    expect(await outcome(server.send("/healthz"))).toBe("200");
  });

  test("requests past the rate get 429, but health is still told", async () => {
    const server = await newServer({ rateLimit: 3 });
    const outcomes = await Promise.all(times(4, () => outcome(server.send("/api/info"))));
    expect(outcomes.sort()).toEqual(["200", "200", "200", "429 rate-limit"]);
    expect(await outcome(server.send("/healthz"))).toBe("200");
  });

  test("a class of 40 behind one address can join, watch and play", async () => {
    const game = await (await newServer()).lobby([], LONG_GAME);
    const joins = await Promise.all(times(40, (n) => game.post("players", { name: `Pupil ${n}` })));
    const tokens = joins.sort((a, b) => a.body.seat - b.body.seat).map(({ body }) => body.token);
    expect(await outcome(game.post("players", { name: "Late" }))).toBe("409 limit");
    const watchers = await Promise.all(tokens.map((token) => game.watch(0, token)));
    await game.post("start", {}, game.host);
    const { seq } = await game.play(tokens, ({ moves }) => moves.length === 80);
    for (const watcher of watchers) await until(() => expect(watcher.events()).toHaveLength(seq));
    await until(() => expect(watchers[0].presence().players).toHaveLength(40));
  });

  test("a socket that has stopped reading is dropped, and one that reads is kept", async () => {
    const pass = manualHousekeeping();
    const server = await newServer();
    const game = await server.lobby();
    const [stopped, reading] = [await game.watch(), await game.watch()];
    stopped.socket.pause();
    pass(15_000);
    await once(reading.socket, "ping");
    // The server answers this ping only after it has read the answer to its own.
    reading.socket.ping();
    await once(reading.socket, "pong");
    pass(15_000);
    await once(reading.socket, "ping");
    await until(async () => expect(await server.metric("ladders_sockets")).toBe(1));
  });

  test("costly boards are refused, and the usual ones are not", async () => {
    const server = await newServer();
    const costly = [
      { board: { size: onlineLimits.squares + 1, jumps: [] } },
      { board: { size: 1000, jumps: [] }, rules: { dice: "10d100", finish: "reach" } },
      { board: { size: 9, jumps: times(onlineLimits.squares + 1, () => 0) } },
      { rules: { rollAgain: "highest", maxRolls: 100, dice: "1d20" } },
      { board: { size: 100, jumps: times(11, (n) => ({ from: n + 2, to: n + 3 })) }, rules: { chain: true } },
    ];
    for (const body of costly) expect(await outcome(server.post("/api/games", body))).toBe("400 limit");
    for (const board of Object.keys(boards)) {
      for (const rules of Object.values(ruleSets)) {
        expect(await outcome(server.post("/api/games", { board, rules })), board).toBe("201");
      }
    }
  });

  test("what is just at each limit is allowed, and what is just past it is not", async () => {
    const server = await newServer();
    const chainOf = (length) => ({ size: 100, jumps: times(length, (n) => ({ from: n + 2, to: n + 3 })) });
    const bodies = [
      (past) => ({ board: { size: onlineLimits.squares + past, jumps: [] } }),
      (past) => ({ board: { size: 1000, jumps: [] }, rules: { dice: `1d${onlineLimits.boardCost / 1000 + past}` } }),
      (past) => ({ board: { size: 9, jumps: times(onlineLimits.squares + past, () => ({ from: 2, to: 5 })) } }),
      (past) => ({ board: chainOf(onlineLimits.jumpsInChain + past), rules: { chain: true } }),
      (past) => "{}".padEnd(onlineLimits.bodyBytes + past),
    ];
    for (const body of bodies) {
      expect(await outcome(server.post("/api/games", body(0))), String(body)).toBe("201");
      expect(await outcome(server.post("/api/games", body(1))), String(body)).toMatch(/^4.. limit$/);
    }
  });

  test("a game that has had all its other events comes in pages, and can still be played and ended", async () => {
    const server = await newServer();
    const game = await server.lobby(["Asha"]);
    const { seq } = await game.view();
    const data = JSON.stringify({ fact: { type: "locked", locked: false } });
    const rows = times(onlineLimits.otherEvents - seq - 1, (n) => ({ seq: seq + 1 + n, at: server.clock.now, data }));
    await server.store.append([{ game: game.id, after: { seq, at: server.clock.now }, rows }]);
    expect(await outcome(game.post("players", { name: "Ben" }))).toBe("201");
    expect(await outcome(game.post("players", { name: "Cy" }))).toBe("409 limit");

    const page = async (after) => (await server.send(`${game.path}/events?after=${after}`)).body;
    const [first, last] = [await page(0), await page(onlineLimits.otherEvents - onlineLimits.eventsInPage)];
    expect([first.events.length, first.more]).toEqual([onlineLimits.eventsInPage, true]);
    expect([last.events.length, last.more]).toEqual([onlineLimits.eventsInPage, false]);
    for (const command of ["start", "roll", "end"]) {
      expect(await outcome(game.post(command, { roll: 0, for: 0 }, game.host)), command).toBe("200");
    }
  });

  test("a socket's hundredth message is heard, and the next closes it", async () => {
    const game = await (await newServer()).lobby();
    const watcher = await game.watch();
    for (let sent = 0; sent < 99; sent++) watcher.socket.send("{}".padEnd(onlineLimits.socketMessageBytes));
    watcher.socket.send(JSON.stringify({ token: game.host }));
    await until(() => expect(watcher.presence().host).toBe(true));
    watcher.socket.send("{}");
    expect(await watcher.closed).toBe(1008);
  });

  test("a game that would go on and on is ended, with its proof", async () => {
    lowerLimits(onlineLimits, { rolls: 520 });
    const bots = times(4, () => ({ name: "Bot", bot: true }));
    const game = await (await newServer()).started(bots, LONG_GAME);
    const watcher = await game.watch(onlineLimits.rolls);
    await until(() => expect(watcher.events().at(-1)?.type).toBe("finished"));
    expect(verifyRecord(await game.record()).moves).toHaveLength(onlineLimits.rolls);
  });

  test("no odd request is answered with 500", async () => {
    const server = await newServer({ rateLimit: "off" });
    const [lobby, game] = [await server.lobby(), await server.started()];
    const deep = `${"[".repeat(20_000)}${"]".repeat(20_000)}`;
    const values = ["null", "-1", "1e999", "[]", '"\\u0000\\ud800"', '"__proto__"', '{"toString":1,"valueOf":1}', deep];
    const shapes = [
      ...["@", '{"board":@}', '{"rules":@}', '{"token":@}', '{"rules":{"dice":@}}', '{"rules":{"enterOn":@}}'],
      ...["size", "jumps", "name", "columns", "squares", "rules", "version", "format", "other"].map(
        (key) => `{"board":{"size":9,"jumps":[],"${key}":@}}`,
      ),
      '{"board":{"size":9,"jumps":[{"from":@,"to":2}]}}',
      '{"board":{"size":9,"jumps":[],"squares":[{"at":2,"effect":@}]}}',
    ].map((shape) => ["/api/games", shape]);
    for (const shape of ["@", '{"name":@}', '{"name":"A","piece":@}']) shapes.push([`${lobby.path}/players`, shape]);
    for (const shape of ["@", '{"roll":@}', '{"roll":0,"for":@}']) shapes.push([`${game.path}/roll`, shape]);
    for (const [path, shape] of shapes) {
      for (const value of values) {
        const { status } = await server.post(path, shape.replace("@", value), game.host);
        expect.soft(status, `${shape} with ${value.slice(0, 30)}`).toBeLessThan(500);
      }
    }
    const paths = ["/api/games/%00", "/api/games/%zz", `/api/games/${"x".repeat(500)}`, "/%00", "/api/none"];
    for (const path of [...paths, `${game.path}/events?after=-1`, `${game.path}/events?after=1&after=2`]) {
      expect.soft(await outcome(server.send(path)), path).toMatch(/^40[04] /);
    }
    expect(await game.events(999_999_999_999_999)).toEqual([]);
  });
});

test("a reader who is behind gets new events from the log, and is dropped if its backlog grows too long", () => {
  const socket = { bufferedAmount: 0, on: vi.fn(), send: vi.fn(), terminate: vi.fn() };
  const stream = { write: vi.fn() };
  const log = { readAfter: vi.fn(async () => []) };
  const subscriber = new Subscriber(socket, stream, "game", 0, log);
  subscriber.offer([{ event: { seq: 1, at: 0 } }], "first");
  socket.bufferedAmount = 1;
  subscriber.offer([{ event: { seq: 2, at: 0 } }], "second");
  expect(log.readAfter).toHaveBeenCalledWith("game", { seq: 1, at: 0 }, expect.any(Number));
  socket.bufferedAmount = onlineLimits.socketBacklogBytes + 1;
  subscriber.sendMessage({ type: "heartbeat", now: 0 });
  expect(stream.write.mock.calls).toEqual([["first"]]);
  expect(socket.send).not.toHaveBeenCalled();
  expect(socket.terminate).toHaveBeenCalled();
});

test("more costly games than the heap could hold are all still played", async () => {
  const node = await spawnServerOn(await newSqlite(), { NODE_OPTIONS: "--max-old-space-size=64" });
  const costly = { board: { size: 1000, jumps: [] }, rules: { dice: "1d20" } };
  const first = await node.started(["Asha"], costly);
  for (let made = 0; made < 250; made++) await node.lobby(["Ben"], costly);
  expect(await outcome(first.post("roll", { roll: 0 }, first.tokens[0]))).toBe("200");
});

test("readers of long histories take turns, a page at a time", async () => {
  let turn = 0;
  const turnsOfLaterPages = [];
  const log = {
    read: async (_game, _after, most) => times(most, (n) => ({ event: { seq: n + 1, at: 0 } })),
    async readAfter() {
      turnsOfLaterPages.push(turn);
      return [];
    },
  };
  const socket = { on: vi.fn(), send: (_text, sent) => sent() };
  times(3, () => new Subscriber(socket, {}, "game", 0, log).catchUp());
  for (; turnsOfLaterPages.length < 3; turn++) await new Promise(setImmediate);
  expect(new Set(turnsOfLaterPages).size).toBe(3);
});

test("bots play their best up to each of its limits", () => {
  const isSolved = (size, dice, snakes) => {
    const jumps = times(snakes, (n) => ({ from: 10 + 2 * n, to: 2 }));
    return isCheapToSolve(pieceRulesOf(rulesetOf({ size, jumps }, { dice }), pawn));
  };
  expect(isSolved(300, "1d20", 50)).toBe(true);
  expect([isSolved(301, "1d6", 0), isSolved(300, "1d21", 0), isSolved(300, "1d6", 51)]).toEqual([false, false, false]);
});
