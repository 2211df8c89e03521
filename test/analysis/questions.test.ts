import {
  analyze,
  Board,
  bestPlay,
  boards,
  expectedTurns,
  type Game,
  generateBoard,
  type Odds,
  simulate,
  tuneBoard,
  winChances,
} from "snakes-and-ladders";
import { expect, test } from "vitest";
import { endlessRisk } from "../../src/analysis/simulation/endless.js";
import { jobs } from "../../src/web/odds/jobs.js";
import { boardOf, played, refusal } from "../support/games.js";
import { expectClose } from "./support.js";

const { classic } = boards;
const onRolls = { ask: "rolls" } as const;
const onJumps = { ask: "jumps" } as const;
const knights = [{ name: "Asha", piece: "knight" }, "Ben"];

const minutesIn = (odds: Odds): number =>
  (6 * Number(odds.expectedGameRolls) + 15 * Number(odds.expectedGameQuestions)) / 60;

test("a question on every roll divides the exact mean by the accuracy, as it was written", () => {
  const fractionAt = (accuracy: number) =>
    analyze(boardOf(4), { rules: { ...onRolls, dice: "1d4" }, accuracy, fraction: true }).expectedTurnsFraction;
  expect([1, 0.75, 0.9, 3e-7].map(fractionAt)).toEqual(["4/1", "16/3", "40/9", "40000000/3"]);
});

test("accuracy is 0.75 unless given, and changes nothing where no question is asked", () => {
  expect(analyze(classic, { rules: onJumps })).toEqual(analyze(classic, { rules: onJumps, accuracy: [0.75, 0.75] }));
  expect(analyze(classic, { accuracy: [0.9, 0.1] })).toEqual(analyze(classic));
  expect(analyze(classic)).toMatchObject({ expectedQuestions: 0, expectedGameQuestions: 0, questionsBySeat: [0, 0] });
});

test.each([0, -0.5, 1.01, 75, Number.NaN, "0.5", null, [], [0.5, 0], [[0.5]]].map((accuracy) => ({ accuracy })))(
  "an accuracy of $accuracy is refused",
  ({ accuracy }) => {
    const options = { rules: onRolls, accuracy };
    const calls = [
      () => expectedTurns(classic, options),
      () => analyze(classic, options),
      () => simulate(classic, { ...options, games: 1 }),
      () => generateBoard({ ...options, minutes: 5 }),
      () => tuneBoard(classic, { ...options, turns: 30 }),
      () => winChances(played({}), { accuracy }),
    ];
    for (const call of calls) expect(refusal(call).code).toBe("bad-rules");
  },
);

test("a tiny accuracy keeps its exact mean, and is not played out", () => {
  const options = { rules: onRolls, accuracy: 1e-12 };
  const odds = analyze(classic, options);
  expectClose(odds.expectedTurns, expectedTurns(classic) * 1e12);
  expect(odds).toMatchObject({ winChances: null, expectedGameQuestions: null, questionsBySeat: null });
  expect(refusal(() => simulate(classic, { ...options, games: 1 })).code).toBe("limit");
});

test("a board that only wrong answers can finish is refused, though its mean is finite", () => {
  const rules = { ...onJumps, dice: "2d6" } as const;
  const board = boardOf(100, "99-50");
  expect(refusal(() => expectedTurns(board, { rules })).code).toBe("unwinnable");
  expect(refusal(() => generateBoard({ turns: 20, rules })).code).toBe("unwinnable");
});

test("a head start is a player's `at`, and is checked as a game checks it", () => {
  const players = [{ startAt: 69 }, { startAt: 79 }];
  expect(analyze(classic, { players })).toEqual(analyze(classic, { at: [69, 79] }));
  expect(analyze(classic, { players, at: [0, 0] })).toEqual(analyze(classic));
  expect(refusal(() => simulate(classic, { players: [{ startAt: 100 }], games: 1 })).code).toBe("out-of-range");
});

test("the warning of an endless game counts head starts and accuracy", () => {
  const rules = { capture: true, enterOn: [1, 6], enterAt: "first" } as const;
  const isEndless = (options: object) => endlessRisk(classic, { rules, players: 30, ...options }) !== null;
  expect(isEndless({})).toBe(true);
  expect(isEndless({ players: new Array(30).fill({ startAt: 99 }) })).toBe(false);
  expect(isEndless({ rules: { ...rules, ...onRolls } })).toBe(true);
  expect(isEndless({ rules: { ...rules, ...onRolls }, accuracy: [1, ...new Array(29).fill(0.001)] })).toBe(false);
});

test("best play depends on the answer, even on one that was taken to be impossible", () => {
  const choiceAfter = (right: boolean, accuracy: number): number => {
    const game = played({ board: boardOf(100, "5-90"), rules: onJumps, players: knights.slice(0, 1) }, 2, 3);
    expect(refusal(() => bestPlay(game)).code).toBe("answer-due");
    game.answer(right);
    expect(jobs.bestPlay(game.toRecord())).toBe(bestPlay(game));
    return bestPlay(game, { accuracy });
  };
  for (const accuracy of [0.5, 1]) expect([choiceAfter(true, accuracy), choiceAfter(false, accuracy)]).toEqual([5, 23]);
});

test("a player who is always right is not sent after a way home that needs a wrong answer", () => {
  const board = { ...boardOf(10, "6-9 8-9 9-4"), columns: 3 };
  const rules = { ...onJumps, dice: "1d2", chain: true } as const;
  expectClose(expectedTurns(board, { rules, piece: "bishop", accuracy: 1 }), 8.25);
});

test.each([onRolls, onJumps])(
  "with %j, the chances before a roll are the mean of those while its question is due",
  (rules) => {
    const board = Board.from(boardOf(30, "5-20 7-1 11-3", { 4: "skip 3", 6: "back 2" }));
    const chanceIn = (game: Game): number => Number(winChances(game, { accuracy: [0.9, 0.6] })?.chances[0]);
    const game = played({ board, rules, players: [{ name: "Asha", piece: "knight", startAt: 2 }, "Ben"] });
    // The first turn is Asha's, and the second Ben's, while she owes three.
    for (const lead of [2, 5]) {
      const afterRolls = [1, 2, 3, 4, 5, 6].map((face) => {
        game.roll(face);
        const chance = chanceIn(game);
        game.undo();
        return chance;
      });
      expectClose(chanceIn(game), afterRolls.reduce((sum, chance) => sum + chance) / 6);
      game.roll(lead);
      if (game.question) game.answer(true);
    }
  },
);

test("the page's chart of chances leaves out a roll whose question is due", () => {
  const game = played({ rules: onRolls }, 3);
  game.answer(true);
  const before = jobs.chancesThroughout(game.toRecord());
  game.roll(4);
  expect(jobs.chances(game.toRecord())).toEqual(winChances(game));
  expect(jobs.chancesThroughout(game.toRecord())).toEqual(before);
});

test.each([
  { rules: onRolls, accuracy: [0.5, 0.9] },
  { rules: onJumps, accuracy: 0.6 },
  { rules: onJumps, players: [{ startAt: 60 }, { startAt: 40 }] },
])("a board is made, and tuned, to last its minutes with %j", (options) => {
  const made = generateBoard({ ...options, minutes: 12, seed: 1 });
  expectClose(minutesIn(analyze(made, options)), 12, 0.05);
  expectClose(minutesIn(analyze(tuneBoard(made, { ...options, minutes: 11 }), options)), 11, 0.05);
});

test("a lesson too short for the usual tail gets a small board of the right length all the same", () => {
  const board = generateBoard({ minutes: 5, rules: onRolls, seed: 1 });
  const odds = analyze(board);
  expectClose(minutesIn(odds), 5, 0.05);
  expect(Number(odds.rounds90) / Number(odds.expectedRounds)).toBeLessThanOrEqual(1.75);
  expect(board.size).toBeLessThanOrEqual(25);
});

test("a board is made to a fine tolerance in turns with questions at its jumps", () => {
  const board = generateBoard({ turns: 45, tolerance: 1e-5, rules: onJumps, accuracy: 0.6, seed: 1 });
  expect(expectedTurns(board, { accuracy: 0.6 })).toBeCloseTo(45, 4);
});

test("the page's plan and the designer's figures allow for questions", () => {
  const plan = jobs.plan({ board: 15, rules: onRolls, pieces: ["pawn", "pawn"], seed: "a" });
  expectClose(plan.minutes, minutesIn(analyze(plan.board)));
  expectClose(plan.minutes, 15, 0.05);

  const odds = analyze(classic, { rules: onRolls, players: 4 });
  const { figures } = jobs.analyzeBoard({ board: { ...classic.toJSON(), rules: onRolls }, players: 4 });
  expectClose(figures?.minutes, minutesIn(odds));
  expectClose(figures?.questions?.perPlayer, Number(odds.expectedGameQuestions) / 4);
  expectClose(figures?.questions?.knowing?.winChance, 0.6835151386764448);
  expect(jobs.analyzeBoard({ board: classic, players: 2 }).figures?.questions).toBeNull();
});
