import { expect, test } from "vitest";
import { Codes } from "../../src/server/codes/codes.js";
import { onlineLimits } from "../../src/server/limits.js";
import { damagedGame } from "../../src/server/refusal.js";
import { EventLog } from "../../src/server/store/event-log.js";
import { openStore } from "../../src/server/store/open.js";
import { SizeCap } from "../../src/server/store/size-cap.js";
import { newRace } from "../support/races.js";
import { DAY, MINUTE, newSqlite, outcome, serverOn, times } from "../support/server.js";

const newServer = async () => serverOn(await newSqlite());
const lookUp = async (server, code) => {
  const { status, body } = await server.send(`/api/codes/${code}`);
  return status === 200 ? body : status;
};

test("a race's code lasts until it is locked or ended", async () => {
  const server = await newServer();
  const race = await newRace(server, ["Asha"]);
  const found = { race: race.id };
  expect([race.code, await lookUp(server, race.code)]).toEqual([expect.stringMatching(/^[1-9]\d{5}$/), found]);
  const steps = [
    ["lock", { locked: true }, 404],
    ["seat", { player: race.players[0].id, open: true }, 404],
    ["lock", { locked: false }, found],
    ["end", {}, 404],
  ];
  for (const [command, body, expected] of steps) {
    await race.post(command, body);
    expect(await lookUp(server, race.code), command).toEqual(expected);
  }
});

test("a game has a code only if its host asks, and until it starts, also on another board", async () => {
  const server = await newServer();
  const game = await server.lobby();
  expect(await outcome(game.post("code", {}, game.tokens[0]))).toBe("403 forbidden");
  const [{ body }, again] = await Promise.all(times(2, () => game.post("code", {}, game.host)));
  expect([again.body, await lookUp(server, body.code)]).toEqual([body, { game: game.id }]);
  const moved = server.game((await game.post("rematch", { board: "meadow" }, game.host)).body.game);
  expect(await lookUp(server, body.code)).toEqual({ game: game.id });
  await moved.post("start", {}, game.host);
  expect(await lookUp(server, body.code)).toBe(404);
  expect(await outcome(moved.post("code", {}, game.host))).toBe("409 already-started");
});

test("wrong guesses are limited by address, even if they come at once, and right ones are not", async () => {
  const server = await newServer();
  const { id, code } = await newRace(server, []);
  const many = onlineLimits.wrongCodes + 20;
  expect(await Promise.all(times(many, () => lookUp(server, code)))).toEqual(times(many, () => ({ race: id })));
  const statuses = await Promise.all(times(many, (n) => lookUp(server, `0${10_000 + n}`)));
  expect(statuses.filter((status) => status === 404)).toHaveLength(onlineLimits.wrongCodes);
  expect(await lookUp(server, code)).toBe(429);
  server.clock.now += MINUTE;
  expect(await lookUp(server, code)).toEqual({ race: id });
});

test("two races that want one code get one each, and a code is used again only once its race is over", async () => {
  // These were found by search: the first code that each one tries is the same.
  const [first, second] = [{ race: "race-920" }, { race: "race-978" }];
  const newCodes = async () => {
    const store = await openStore(":memory:");
    const state = { now: 0, use: "open" };
    const log = new EventLog(store, new SizeCap(store, undefined, () => {}), () => state.now);
    return {
      state,
      codes: new Codes(log, { retentionMs: 30 * DAY, now: () => state.now, useBy: async () => state.use }),
    };
  };
  const together = (await newCodes()).codes;
  const [code, other] = await Promise.all([together.claim(first), together.claim(second)]);
  expect([await together.lookUp(code), await together.lookUp(other)]).toEqual([first, second]);

  for (const [use, waited, isFree] of [
    ["closed", DAY, false],
    ["over", MINUTE, false],
    ["over", DAY, true],
  ]) {
    const { state, codes } = await newCodes();
    const taken = await codes.claim(first);
    Object.assign(state, { use, now: waited });
    expect((await codes.claim(second)) === taken, `${use} for ${waited}`).toBe(isFree);
  }
});

test("homework keeps its code for as long as it is used, and then both are deleted", async () => {
  const server = await newServer();
  const race = await newRace(server, ["Asha"]);
  const purge = () => server.store.purge(server.clock.now - onlineLimits.retentionDays * DAY, 10);
  for (let visit = 0; visit < 3; visit++) {
    server.clock.now += 20 * DAY;
    await purge();
    expect(await lookUp(server, race.code)).toEqual({ race: race.id });
    await race.play(race.players[0], { rolls: 1 });
  }
  server.clock.now += 31 * DAY;
  expect([await lookUp(server, race.code), await outcome(race.get(""))]).toEqual([404, "404 not-found"]);
  await purge();
  expect((await server.store.lastSeqs([`race ${race.id}`, `code ${race.code}`])).size).toBe(0);
});

test("what is logged of a damaged code or race names neither", () => {
  const logged = (log) => damagedGame(log, 1, undefined).cause.message;
  expect(logged("code 123456")).not.toContain("123");
  expect(logged("race abcdefghijklmnopqrstuv")).toContain("race abcdef ");
});
