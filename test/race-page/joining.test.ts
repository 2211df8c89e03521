import { expect, test } from "vitest";
import { onlineLimits } from "../../src/server/limits.js";
import { lookUpCode } from "../../src/web/race/join/look-up-code.js";
import { auditRaceDice } from "../../src/web/race/session/audit-race.js";
import { newRaceDevice, untilState } from "../support/devices.js";
import { enter, openGame, raceAndDevice } from "./pupils.js";

const namesIn = async (race) => (await race.view()).players.map(({ name }) => name);

test("a code may have spaces and another script's digits, and a wrong one is explained", async () => {
  const { race, device } = await raceAndDevice();
  const devanagari = [...race.code].map((digit) => "०१२३४५६७८९"[digit]).join(" ");
  expect(await lookUpCode(device.api, devanagari)).toEqual({ race: race.id });
  expect((await lookUpCode(device.api, "12345")).error).toMatch(/six digits/);
  expect((await lookUpCode(device.api, "000000")).error).toMatch(/leads nowhere/);
});

test("the limit on wrong codes is told at once, with how long it lasts", async () => {
  const { race, device } = await raceAndDevice();
  for (let guess = 0; guess < onlineLimits.wrongCodes; guess++) await lookUpCode(device.api, "000000");
  expect((await lookUpCode(device.api, race.code)).error).toMatch(/Too many wrong codes.* in \d+ s/);
});

test("a double tap, a second tab and a lost reply take one seat between them", async () => {
  const { race, device } = await raceAndDevice();
  const [first, second] = [await enter(race.id, device), await enter(race.id, device)];
  await Promise.all([first, first, second].map((tab) => tab.join({ name: "Asha" })));
  device.races.update(race.id, ({ tickets }) => ({ tickets: tickets.map(({ id, ...ticket }) => ticket) }));
  expect((await enter(race.id, device)).current).toMatchObject({ id: "1", name: "Asha" });
  expect(await namesIn(race)).toEqual(["Asha"]);
});

test("a refused join is explained, and leaves no ticket", async () => {
  const { race, device } = await raceAndDevice();
  await race.post("lock", { locked: true });
  const { value } = await enter(race.id, device, { name: "Asha" });
  expect(value).toMatchObject({ joinError: expect.stringMatching(/locked/), credentials: { tickets: [] } });
});

test("a device that is handed on keeps the first pupil's seat", async () => {
  const { race, device } = await raceAndDevice();
  const pupils = await enter(race.id, device, { name: "Asha" });
  const { token } = pupils.current;
  await pupils.handTo(undefined);
  await pupils.join({ name: "Ben" });
  await pupils.handTo(token);
  expect([pupils.current.id, await namesIn(race)]).toEqual(["1", ["Asha", "Ben"]]);
});

test("an open seat moves to a new device with its question, and the old one is told", async () => {
  const { server, race, device } = await raceAndDevice();
  await enter(race.id, device, { name: "Asha" });
  const old = await openGame(race.id, device);
  await old.roll();
  await race.post("seat", { player: "1", open: true });
  const next = newRaceDevice(server.url);
  await enter(race.id, next, { seat: "1", name: "Asha" });
  const moved = await openGame(race.id, next);
  expect(moved.value.question).toEqual(old.value.question);
  await old.answer("0");
  expect(old.session.value).toMatchObject({ ending: "seat-taken", error: undefined });
  await race.post("end", {});
  expect(await auditRaceDice(moved.session)).toBe("committed");
});

test("a phone that slept through the end finds its seat in the next race, with fresh entropy", async () => {
  const { race, device } = await raceAndDevice({});
  const { current: before } = await enter(race.id, device, { name: "Asha" });
  await race.post("end", {});
  const next = (await race.post("rematch", {})).body.race;
  const { current } = await enter(next, device);
  expect(current).toMatchObject({ token: before.token, id: "1" });
  expect(current.entropy).not.toBe(before.entropy);
  const pupil = await openGame(next, device);
  await untilState(pupil.session, { view: { count: 1, status: "not-started" } });
});

test("on a shared device, the next race opens for the pupil who pressed for it", async () => {
  const { race, device } = await raceAndDevice({});
  const pupils = await enter(race.id, device, { name: "Asha" });
  const { token } = pupils.current;
  await pupils.handTo(undefined);
  await pupils.join({ name: "Ben" });
  await race.post("end", {});
  const next = (await race.post("rematch", {})).body.race;
  await openGame(race.id, device);
  await pupils.handTo(token);
  pupils.carryTo(next);
  expect((await enter(next, device)).current).toMatchObject({ name: "Asha", id: "1" });
});

test("a seat is found after the last race was deleted, and a pupil who was removed does not come back", async () => {
  const { race, device } = await raceAndDevice({});
  const pupils = await enter(race.id, device, { name: "Asha" });
  await pupils.handTo(undefined);
  await pupils.join({ name: "Rude" });
  await race.post("remove", { player: pupils.current.id });
  await race.post("end", {});
  const next = (await race.post("rematch", {})).body.race;
  await race.post("delete", {});
  const { current, value } = await enter(next, device);
  expect([current, value.credentials.tickets.map(({ name }) => name)]).toEqual([undefined, ["Asha"]]);
});
