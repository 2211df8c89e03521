import { expect, test } from "vitest";
import { verifyRecord } from "../../src/index.js";
import { newRace, raceOn, rightAnswerTo, sumsDeck } from "../support/races.js";
import { describeStores, serverOn, spawnServerOn, times } from "../support/server.js";

/** The dice differ, so players finish at different times. */
const SETTINGS = { board: { size: 16, jumps: [] }, rules: { dice: "1d2", finish: "reach" }, deck: sumsDeck(30) };
const PUPILS = 8;

/**
 * Plays until the pupil has finished, or the server stops answering. It notes what was acknowledged, and begins by sending
 * its last request again, as a phone would. Every fourth answer is wrong.
 */
async function playOn(race, pupil, onFinish = () => {}) {
  while (!pupil.moves.at(-1)?.won) {
    const roll = pupil.moves.length;
    const answer = pupil.question && (roll % 4 === 3 ? "wrong" : rightAnswerTo(pupil.question));
    const reply = await race.post(answer ? "answer" : "roll", { roll, answer }, pupil.token).catch(() => null);
    if (!reply) return;
    expect(reply.status, JSON.stringify(reply.body)).toBe(200);
    pupil.question = reply.body.question;
    pupil.moves.push(...(reply.body.moves ?? []));
    if (pupil.moves.at(-1)?.won) onFinish();
  }
}

/** Each pupil has all that was acknowledged, and at most the one command that was on its way. */
async function expectKept(race, pupils) {
  const { players } = await race.view();
  const report = await race.report();
  for (const [n, { moves, question, token }] of pupils.entries()) {
    const commands = 2 * players[n].rolls + (players[n].isAsked ? 1 : 0);
    expect([0, 1]).toContain(commands - 2 * moves.length - (question ? 1 : 0));
    expect(report.players[n].asked).toBe(players[n].rolls);
    if (question && players[n].isAsked) expect((await race.view(token)).question).toMatchObject(question);
  }
  return players.map(({ place }) => place);
}

describeStores("a race under way", (newDatabase) => {
  test("outlasts kill -9: no answer is lost or counted twice, and no place is given twice", async () => {
    const database = await newDatabase();
    let node = await spawnServerOn(database);
    const created = await newRace(
      node,
      times(PUPILS, (n) => `Pupil ${n}`),
      SETTINGS,
    );
    const pupils = created.players.map((player) => ({ ...player, moves: [], question: undefined }));
    const placesAfterKills = [];
    let race = created;
    for (const isLast of [false, true]) {
      // The first to finish ends the server, while the others have commands on their way.
      await Promise.all(pupils.map((pupil) => playOn(race, pupil, () => node.child.kill("SIGKILL"))));
      const { status, stderr } = await node.ended;
      expect(status).toBeNull();
      for (const hidden of [created.id, `"${created.code}"`, "Pupil", created.hostToken])
        expect(stderr).not.toContain(hidden);
      node = isLast ? await serverOn(database, { at: Date.now() }) : await spawnServerOn(database);
      race = raceOn(node, created);
      placesAfterKills.push(await expectKept(race, pupils));
      // Someone must be left for the next kill to interrupt.
      pupils.push({ ...(await race.join("Pupil who is late")), moves: [], question: undefined });
    }

    await Promise.all(pupils.map((pupil) => playOn(race, pupil)));
    await race.post("end", {});
    const { players } = await race.report();
    const places = players.map(({ place }) => place);
    expect(places.toSorted((a, b) => a - b)).toEqual(times(pupils.length, (n) => n + 1));
    for (const earlier of placesAfterKills) expect(earlier.map((place, n) => place && places[n])).toEqual(earlier);
    for (const [n, { id, moves }] of pupils.entries()) {
      expect(players[n]).toMatchObject({ asked: moves.length, right: moves.length - Math.floor(moves.length / 4) });
      const { body: record } = await race.get(`/players/${id}/record`);
      expect(verifyRecord(record, { commitment: created.commitment }).moves).toEqual(moves);
    }
  }, 60_000);
});
