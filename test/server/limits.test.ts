import { once } from "node:events";
import { expect, test, vi } from "vitest";
import { boards, ruleSets, verifyRecord } from "../../src/index.js";
import { onlineLimits } from "../../src/server/limits.js";
import { Subscriber } from "../../src/server/live/subscriber.js";
import { describeStores, LONG, manualHousekeeping, outcome, serverOn, until } from "../support/server.js";

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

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
    const game = await (await newServer()).lobby([], LONG);
    const joins = await Promise.all(times(40, (n) => game.post("players", { name: `Pupil ${n}` })));
    const tokens = joins.sort((a, b) => a.body.seat - b.body.seat).map(({ body }) => body.token);
    expect(await outcome(game.post("players", { name: "Late" }))).toBe("409 limit");
    const watchers = await Promise.all(tokens.map((token) => game.watch(0, token)));
    await game.post("start", {}, game.host);
    const { seq } = await game.play(tokens, ({ moves }) => moves.length === 80);
    for (const watcher of watchers) await until(() => expect(watcher.events()).toHaveLength(seq));
    await until(() => expect(watchers[0].presence().players).toHaveLength(40));
  });

  test("sockets are limited for a game and for an address, and a closed one makes room", async () => {
    const server = await newServer();
    const [first, second, third] = [await server.lobby([]), await server.lobby([]), await server.lobby([])];
    const [one] = await Promise.all(times(onlineLimits.socketsPerGame, () => first.watch()));
    await expect(first.watch()).rejects.toThrow("429");
    await Promise.all(times(onlineLimits.socketsPerAddress - onlineLimits.socketsPerGame, () => second.watch()));
    await expect(third.watch()).rejects.toThrow("429");
    one.socket.close();
    await until(() => third.watch());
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

  test("a game that would go on and on is ended, with its proof", async () => {
    const bots = times(40, () => ({ name: "Bot", bot: true }));
    const game = await (await newServer()).started(bots, LONG);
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

test("a reader whose backlog is too long is dropped, and sent no more", () => {
  const socket = { bufferedAmount: 0, on: vi.fn(), send: vi.fn(), terminate: vi.fn() };
  const subscriber = new Subscriber(socket, "game", 0, null);
  subscriber.offer(1, ["first"]);
  socket.bufferedAmount = onlineLimits.socketBacklogBytes + 1;
  subscriber.offer(2, ["second"]);
  expect(socket.send.mock.calls).toEqual([["first"]]);
  expect(socket.terminate).toHaveBeenCalled();
});
