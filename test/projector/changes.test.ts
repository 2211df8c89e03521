import { expect, test } from "vitest";
import { changesBetween } from "../../src/web/race/projector/changes.js";
import { changesFromStart, classOf, jumped } from "./players.js";

const one = (entry) => classOf(1, () => entry);
const hopsBetween = (before, after, elapsedMs = 1000) =>
  changesBetween(one(before), one(after), elapsedMs).flatMap(({ hops }) =>
    hops.map(({ type, from, to }) => `${type} ${from}-${to}`),
  );

test("a piece walks to a new snake or ladder, takes it, and walks on", () => {
  expect(hopsBetween({}, jumped(4, 14))).toEqual(["walk 0-4", "ladder 4-14"]);
  const twoRolls = { ...jumped(16, 6), square: 9, rolls: 2 };
  expect(hopsBetween({ square: 12 }, twoRolls)).toEqual(["walk 12-16", "snake 16-6", "walk 6-9"]);
});

test("a jump is shown once, and again only if it is taken again", () => {
  const slid = jumped(9, 6);
  expect(hopsBetween(slid, { ...slid, square: 8, rolls: 2 })).toEqual(["walk 6-8"]);
  const again = { ...slid, rolls: 2, lastJump: { roll: 1, from: 9, to: 6 } };
  expect(hopsBetween(slid, again)).toEqual(["walk 6-9", "snake 9-6"]);
});

test("a long way is one leap", () => {
  expect(hopsBetween({ square: 80 }, { square: 0, rolls: 1 })).toEqual(["leap 80-0"]);
});

test("a wrong answer, a new name, joining and leaving show nothing", () => {
  expect(hopsBetween({ square: 5 }, { square: 5, rolls: 1, name: "Asha" })).toEqual([]);
  expect(changesBetween([], one(jumped(4, 14)), 1000)).toEqual([]);
  expect(changesBetween(classOf(2), [], 1000)).toEqual([]);
});

test("what piled up in a long gap is not replayed, but the move that ends a silence is shown", () => {
  const climbers = classOf(30, () => jumped(4, 14));
  expect(changesFromStart(climbers)).toHaveLength(30);
  expect(changesBetween(classOf(30), climbers, 20_000)).toEqual([]);
  expect(hopsBetween({}, { square: 9, rolls: 2 }, 20_000)).toEqual([]);
  expect(hopsBetween({}, { square: 3, rolls: 1 }, 20_000)).toEqual(["walk 0-3"]);
});
