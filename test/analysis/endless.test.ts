import { expect, test } from "vitest";
import { endlessRisk } from "../../src/analysis/simulation/endless.js";
import { type BoardData, boards, Game, type Rules, seededDice } from "../../src/index.js";

const ONE_WAY_IN: Partial<Rules> = { capture: true, enterOn: [1, 6], enterAt: "first" };
const bare = (size: number): BoardData => ({ size, jumps: [] });

test.each<[string, BoardData, Partial<Rules>, number]>([
  ["one way in", boards.classic, ONE_WAY_IN, 30],
  ["the board's own rules", { ...boards.meadow.toJSON(), rules: ONE_WAY_IN }, {}, 30],
  ["a die of two sides", boards.classic, { capture: true, dice: "1d2" }, 25],
])("a crowd with %s is endless, as a real game shows", (_, board, rules, players) => {
  const risk = endlessRisk(board, { rules, players });
  expect(risk).toEqual({ players, rolls: 5000, share: expect.closeTo(1, 1) });
  expect(endlessRisk(board, { rules, players })).toEqual(risk);

  const game = new Game({ board, rules, players: new Array(players).fill("A"), dice: seededDice("crowd") });
  game.start();
  for (let roll = 0; roll < 5000; roll++) game.roll();
  expect(game.winner).toBeNull();
});

test.each(Object.keys(boards))("a family on %s gets no warning", (name) => {
  for (const players of [1, 2, 4, 8]) {
    for (const rules of [{ capture: true }, ONE_WAY_IN])
      expect(endlessRisk(boards[name], { rules, players })).toBeNull();
  }
});

test("the documented numbers of players hold", () => {
  const warns = (rules: Partial<Rules>, players: number) => endlessRisk(boards.classic, { rules, players }) !== null;
  expect([30, 40].map((players) => warns({ capture: true }, players))).toEqual([false, true]);
  expect([12, 20].map((players) => warns(ONE_WAY_IN, players))).toEqual([false, true]);
});

test("a board that is long anyway is judged by its own length", () => {
  expect(endlessRisk(bare(3000), { rules: { capture: true }, players: 8 })).toBeNull();
  expect(endlessRisk(bare(3000), { rules: ONE_WAY_IN, players: 40 })).toMatchObject({ rolls: 100_000 });
  expect(endlessRisk(bare(10_000), { rules: { capture: true }, players: 40 })).toBeNull();
});

test("there is no warning without captures, or for a board too costly to analyse", () => {
  expect(endlessRisk(boards.classic, { rules: { ...ONE_WAY_IN, capture: false }, players: 40 })).toBeNull();
  expect(endlessRisk(bare(10_000), { rules: { capture: true, dice: "10d100", finish: "reach" } })).toBeNull();
});
