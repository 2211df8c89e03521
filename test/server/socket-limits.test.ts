import { once } from "node:events";
import { expect, test } from "vitest";
import { useLimits } from "../support/limits.js";
import { newSqlite, openSocket, serverOn, times, until } from "../support/server.js";

useLimits({
  sockets: {
    player: { node: 100, address: 4, game: 100 },
    watcher: { node: 6, address: 4, game: 3 },
    candidate: { node: 100, address: 2, game: 100 },
  },
  socketsPerSeat: 3,
  secondsToNameToken: 1,
  secondsToAnswerPing: 0.5,
});

const TRY_AGAIN = 1013;
const newServer = async (options) => serverOn(await newSqlite(), { trustProxy: true, ...options });
const from = (address) => ({ headers: { "x-forwarded-for": address } });
const open = (server, game, token, options) => openSocket(new URL(`${game.path}/events`, server.url), token, options);

async function seated(game, seat) {
  const watcher = await game.watch(0, game.tokens[seat]);
  await until(() => expect(watcher.presence().players).toContain(game.ids[seat]));
  return watcher;
}

async function expectTurnedAway(opening) {
  const { closed, messages } = await opening;
  expect([await closed, messages]).toEqual([TRY_AGAIN, []]);
}

test("watchers are limited for a game, a /64 and a node, and a closed one makes room", async () => {
  const server = await newServer();
  const [first, second] = [await server.lobby([]), await server.lobby([])];
  const [one] = await Promise.all(times(3, (n) => first.watch(0, undefined, from(`2001:db8::${n}`))));
  await expectTurnedAway(open(server, first, "none", from("192.0.2.1")));
  await second.watch(0, undefined, from("2001:db8::a"));
  await expectTurnedAway(open(server, second, "none", from("2001:db8::b")));
  await Promise.all(times(2, () => second.watch()));
  const third = await server.lobby([]);
  await expectTurnedAway(open(server, third, "none", from("192.0.2.1")));
  one.socket.close();
  await until(async () => expect(await server.metric("ladders_sockets")).toBe(5));
  await third.watch();
});

test("a player gets in where watchers fill the game, and sockets that stay silent do not", async () => {
  const server = await newServer();
  const game = await server.lobby();
  await Promise.all(times(3, () => game.watch()));
  await seated(game, 0);
  const silent = await Promise.all(times(2, () => open(server, game)));
  await expect(open(server, game)).rejects.toThrow("429");
  await Promise.all(silent.map(expectTurnedAway));
});

test("past the rate limit a player's socket gets in, and a made-up token's does not", async () => {
  const server = await newServer({ rateLimit: 1 });
  const game = await server.lobby();
  await seated(game, 0);
  await expectTurnedAway(open(server, game, "x".repeat(32)));
});

test("where players fill an address, a new socket takes the place of its seat's dead one, and of no live one", async () => {
  const server = await newServer();
  const game = await server.lobby(times(4, (n) => `Pupil ${n}`));
  const [dead, live] = await Promise.all(times(4, (seat) => seated(game, seat)));
  await Promise.all(times(3, () => game.watch()));
  dead.socket.pause();
  await seated(game, 0);
  await expectTurnedAway(open(server, game, game.tokens[1]));
  expect(live.socket.readyState).toBe(live.socket.OPEN);
});

test("two tabs of one seat both stay, and too many lose the oldest", async () => {
  const game = await (await newServer()).started();
  const tabs = [await seated(game, 0)];
  for (let opened = 1; opened < 3; opened++) {
    const [tab] = await Promise.all([seated(game, 0), once(tabs.at(-1).socket, "ping")]);
    tabs.push(tab);
  }
  await game.post("roll", { roll: 0 }, game.tokens[0]);
  for (const tab of tabs) await until(() => expect(tab.events().at(-1).type).toBe("move"));
  await seated(game, 0);
  await tabs[0].closed;
  expect(tabs[1].socket.readyState).toBe(tabs[1].socket.OPEN);
});
