import { expect, test } from "vitest";
import { NOT_IN_RACE_CLOSE_CODE } from "../../src/protocol/race-wire.js";
import { RACE_TICK_MS } from "../../src/server/live/race-feed.js";
import { newRace, raceOn } from "../support/races.js";
import {
  describeStores,
  LONG_GAME,
  manualHousekeeping,
  newSqlite,
  openSocket,
  serverOn,
  until,
} from "../support/server.js";

const listenTo = (server, race, token) => openSocket(new URL(`${race.path}/live`, server.url), token);
const snapshotsIn = ({ messages }) => messages.filter(({ type }) => type === "snapshot");

/** Lets the feed's clock run until a check holds. */
const tickingUntil = (pass, check) =>
  until(() => {
    pass(RACE_TICK_MS);
    return check();
  });

describeStores("a race's sockets", (newDatabase) => {
  test("the host hears of everyone and a player of themselves, whichever node stored it", async () => {
    const pass = manualHousekeeping();
    const database = await newDatabase();
    const [server, other] = [await serverOn(database), await serverOn(database)];
    const race = await newRace(server, ["Asha", "Xiomara"], LONG_GAME);
    const [asha, xiomara] = race.players;
    const [host, phone] = [await listenTo(server, race, race.hostToken), await listenTo(server, race, asha.token)];
    const [{ to }] = await raceOn(other, race).play(xiomara, { rolls: 1 });
    await raceOn(other, race).post("pause", { paused: true });
    await tickingUntil(pass, () => {
      expect(snapshotsIn(host).at(-1)).toMatchObject({ paused: true, players: [{ square: 0 }, { square: to }] });
      expect(snapshotsIn(phone).at(-1)).toMatchObject({
        paused: true,
        count: 2,
        players: [{ name: "Asha", standing: 2 }],
      });
    });
    expect(JSON.stringify(phone.messages)).not.toContain("Xiomara");
  });
});

test("a phone is sent nothing for others' rolls that leave its standing as it is", async () => {
  const pass = manualHousekeeping();
  const server = await serverOn(await newSqlite());
  const race = await newRace(server, ["Asha", "Ben"], LONG_GAME);
  const [asha, ben] = race.players;
  await race.play(ben, { rolls: 1 });
  const [host, phone] = [await listenTo(server, race, race.hostToken), await listenTo(server, race, asha.token)];
  await tickingUntil(pass, () => expect(snapshotsIn(phone)).toHaveLength(1));
  for (let rolls = 2; rolls < 7; rolls++) {
    await race.play(ben, { rolls: 1 });
    await tickingUntil(pass, () => expect(snapshotsIn(host).at(-1).players[1].rolls).toBe(rolls));
  }
  await race.post("end", {});
  await tickingUntil(pass, () =>
    expect(snapshotsIn(phone).map(({ status }) => status)).toEqual(["in-progress", "finished"]),
  );
});

test("a socket is closed for a wrong token, a removal and a deletion", async () => {
  const pass = manualHousekeeping();
  const server = await serverOn(await newSqlite());
  const race = await newRace(server, ["Asha"]);
  const [{ id, token }] = race.players;
  const stranger = await listenTo(server, race, "a-token-that-nobody-was-given");
  const [host, phone] = [await listenTo(server, race, race.hostToken), await listenTo(server, race, token)];
  await race.post("remove", { player: id });
  await tickingUntil(pass, () => expect(phone.socket.readyState).toBe(phone.socket.CLOSED));
  await race.post("delete", {});
  await tickingUntil(pass, () => expect(host.socket.readyState).toBe(host.socket.CLOSED));
  for (const { closed } of [stranger, phone, host]) expect(await closed).toBe(NOT_IN_RACE_CLOSE_CODE);
  expect(stranger.messages).toEqual([]);
});
