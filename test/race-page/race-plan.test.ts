import { expect, test } from "vitest";
import { Game, seededDice } from "../../src/index.js";
import { planRace } from "../../src/web/odds/race-plan.js";

test.each([
  [5, true],
  [10, true],
  [2, false],
])("a race of %i minutes (questions: %s) takes that long, and has a short tail", (minutes, hasQuestions) => {
  const { rules, length } = planRace({ board: minutes, hasQuestions, seed: "class" });
  expect(Math.abs(length.minutes / minutes - 1)).toBeLessThan(0.06);
  expect(length.longMinutes / length.minutes).toBeLessThan(1.6);
  expect(length.questions).toBeCloseTo(hasQuestions ? (60 * length.minutes) / 21 : 0);
  expect(rules.finish).toBe("reach");
});

test("the minutes are those of the median player, as the engine plays them", () => {
  const { board, rules, length } = planRace({ board: 2, hasQuestions: false, seed: "class" });
  const seconds = Array.from({ length: 401 }, (_, pupil) => {
    const game = new Game({ board, rules, players: ["Asha"], dice: seededDice(`pupil ${pupil}`) });
    game.start();
    while (game.status !== "finished") game.roll();
    return 6 * game.moves.length;
  }).sort((a, b) => a - b);
  expect(Math.abs(seconds[200] - 60 * length.minutes)).toBeLessThanOrEqual(6);
});

test("an own board keeps its rules, but for captures, an exact finish, and questions without a deck", () => {
  const rulesOn = (rules, hasQuestions) => planRace({ board: { size: 20, jumps: [], rules }, hasQuestions }).rules;
  expect(rulesOn({ capture: true, dice: "2d6", ask: "jumps" }, true)).toMatchObject({
    capture: false,
    dice: "2d6",
    finish: "reach",
    ask: "jumps",
  });
  expect(rulesOn({ finish: "bounce", ask: "rolls" }, false)).toMatchObject({ finish: "bounce", ask: "never" });
});

test("a board with a fault is refused", () => {
  const board = { size: 20, jumps: [{ from: 5, to: 50 }] };
  expect(planRace({ board, hasQuestions: false, seed: "" })).toHaveProperty("code");
});
