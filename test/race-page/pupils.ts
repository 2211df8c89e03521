import { expect, onTestFinished } from "vitest";
import { DevicePupils } from "../../src/web/race/session/device-pupils.js";
import { PupilGame } from "../../src/web/race/session/pupil-game.js";
import { RaceSession } from "../../src/web/race/session/race-session.js";
import { newRaceDevice } from "../support/devices.js";
import { newRace, sumsDeck } from "../support/races.js";
import { serverOn, until } from "../support/server.js";

export async function raceAndDevice(settings = { deck: sumsDeck(6) }) {
  const server = await serverOn(":memory:");
  return { server, race: await newRace(server, [], settings), device: newRaceDevice(server.url) };
}

/** Opens a race's entrance, and joins if there is a request. */
export async function enter(id, device, request = undefined) {
  const pupils = new DevicePupils(id, device);
  await pupils.refresh();
  if (request) await pupils.join(request);
  return pupils;
}

/** The game of whoever has the device, as a newly loaded page finds it. */
export async function openGame(id, device) {
  const session = new RaceSession(id, device.races.read(id).current, device);
  const pupil = new PupilGame(session);
  onTestFinished(session.open());
  onTestFinished(pupil.follow());
  await until(() => expect(pupil.value.game).not.toBeNull());
  return pupil;
}
