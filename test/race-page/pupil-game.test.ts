import { expect, test, vi } from "vitest";
import { auditRaceDice } from "../../src/web/race/session/audit-race.js";
import { untilState } from "../support/devices.js";
import { rightAnswerTo, SHORT_RACE, sumsDeck } from "../support/races.js";
import { until } from "../support/server.js";
import { enter, openGame, raceAndDevice } from "./pupils.js";

async function ashaIn(settings = undefined) {
  const { race, device } = await raceAndDevice(settings);
  // With no socket, each test shows too that play needs none. A read stands in for a snapshot.
  device.openSocket = () => ({ close() {} });
  await enter(race.id, device, { name: "Asha" });
  return { race, device, asha: await openGame(race.id, device), reload: () => openGame(race.id, device) };
}

async function rollAndAnswer(pupil, answerTo = rightAnswerTo) {
  await pupil.roll();
  await pupil.answer(answerTo(pupil.value.question.prompt));
}

test("a pupil plays to the finish, has a place, and after the end finds the dice fair", async () => {
  const { race, device, asha } = await ashaIn({ ...SHORT_RACE, deck: sumsDeck(6) });
  while (!asha.value.game.endedBy) await rollAndAnswer(asha);
  const asked = asha.value.game.moves.length;
  expect(asha.session.value.view).toMatchObject({ players: [{ place: 1 }], result: { asked, right: asked } });
  await race.post("end", {});
  expect(await auditRaceDice(asha.session)).toBe("fair");
  device.races.update(race.id, ({ tickets: [ticket] }) => ({ tickets: [{ ...ticket, entropy: "other" }] }));
  expect(await auditRaceDice(asha.session)).toBe("wrongEntropy");
});

test("a reload returns to the same question, and the other tab follows its answer", async () => {
  const { asha, reload } = await ashaIn();
  await asha.roll();
  const again = await reload();
  expect(again.value.question).toEqual(asha.value.question);
  await again.answer(rightAnswerTo(again.value.question.prompt));
  await asha.answer("too late");
  expect([asha.value.game.moves, asha.session.value.error]).toEqual([again.value.game.moves, undefined]);
});

test("a wrong answer shows the right one and costs a wait, which a reload neither skips nor restarts", async () => {
  const { asha, reload } = await ashaIn();
  await rollAndAnswer(asha, () => "0");
  const { question, penalty } = asha.value;
  expect(question.marked.marking).toMatchObject({ right: false, answers: [rightAnswerTo(question.prompt)] });
  vi.setSystemTime(penalty.rollUntil - 1);
  const again = await reload();
  await again.roll();
  expect([again.value.penalty, again.value.game.question]).toEqual([penalty, null]);
  vi.setSystemTime(penalty.rollUntil);
  await again.roll();
  expect(again.value.game.question).not.toBeNull();
});

test("a reload shows the right answer again for as long as its wait lasts", async () => {
  const { asha, reload } = await ashaIn();
  await rollAndAnswer(asha, () => "0");
  const { question, penalty, game } = asha.value;
  vi.setSystemTime(penalty.answerUntil - 1);
  expect((await reload()).value).toMatchObject({ question, recalled: { dice: game.moves[0].dice } });
  vi.setSystemTime(penalty.answerUntil);
  expect((await reload()).value).toMatchObject({ question: null, recalled: undefined });
});

test("a missed turn costs a wait", async () => {
  const squares = [1, 2, 3, 4, 5, 6].map((at) => ({ at, effect: "skip" }));
  const { asha } = await ashaIn({ board: { size: 30, jumps: [], squares } });
  await asha.roll();
  const { answerUntil, rollUntil } = asha.value.penalty;
  expect(rollUntil - answerUntil).toBe(7000);
});

test("an honest Not yet to an open question costs no wait", async () => {
  const { asha } = await ashaIn({ deck: { questions: [{ text: "Name a river" }] } });
  await rollAndAnswer(asha, () => false);
  expect(asha.value.game.moves).toMatchObject([{ right: false }]);
  expect(asha.value.penalty.rollUntil).toBeLessThan(Date.now());
});

test("a pause, a rename and an end in the middle of a question all reach the pupil", async () => {
  const { race, asha } = await ashaIn();
  await rollAndAnswer(asha);
  await race.post("pause", { paused: true });
  await asha.roll();
  expect(asha.session.value).toMatchObject({ view: { paused: true }, error: undefined });
  await race.post("pause", { paused: false });
  await asha.roll();
  await race.post("rename", { player: "1", name: "Asha K" });
  await asha.session.refresh();
  await untilState(asha, { renamedTo: "Asha K", isBusy: false, question: asha.value.question });
  await race.post("end", {});
  await asha.session.refresh();
  await until(() => expect(asha.value.game.endedBy).toBe("host"));
  expect(await auditRaceDice(asha.session)).toBe("fair");
});

test.each([
  ["remove", "removed"],
  ["delete", "missing"],
])("after the host's %s, the socket closes and the session says %s", async (command, ending) => {
  const { race, device } = await raceAndDevice();
  await enter(race.id, device, { name: "Asha" });
  const { session } = await openGame(race.id, device);
  await race.post(command, { player: "1" });
  await untilState(session, { ending });
});

test("a half-typed answer outlasts a pause and a new name, but not its question", async () => {
  const { race, asha } = await ashaIn();
  await asha.roll();
  asha.noteDraft("10");
  await race.post("pause", { paused: true });
  await asha.answer("10");
  await race.post("rename", { player: "1", name: "Asha B" });
  await race.post("pause", { paused: false });
  await asha.session.refresh();
  await until(() => expect(asha.value).toMatchObject({ renamedTo: "Asha B", isBusy: false }));
  expect(asha.draft).toBe("10");
  await asha.answer(rightAnswerTo(asha.value.question.prompt));
  expect(asha.draft).toBe("");
});
