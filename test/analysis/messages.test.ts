import { analyze, boards, expectedTurns, generateBoard, simulate, tuneBoard } from "snakes-and-ladders";
import { expect, test } from "vitest";
import { randomBoard } from "../../src/analysis/generation/random-board.js";
import { jobs } from "../../src/web/odds/jobs.js";
import { boardOf, refusal, throughJson } from "../support/games.js";
import { gauntlet } from "./support.js";

const { classic } = boards;
const oneSnake = boardOf(20, "15-3");

test.each<[string, object, () => unknown]>([
  ["analysis.playerCount", { most: 40, found: 41 }, () => analyze(classic, { players: 41 })],
  ["analysis.squareOutOfRange", { first: 0, last: 99, found: 100 }, () => analyze(classic, { at: [100] })],
  [
    "analysis.tooManyMoves",
    { most: 4_000_000 },
    () => expectedTurns(boardOf(10_000), { rules: { dice: "10d100", finish: "reach" } }),
  ],
  ["analysis.fractionTooLarge", { mostStates: 1005 }, () => analyze(boardOf(1100), { fraction: true })],
  ["analysis.accuracyCount", { seats: 2, found: 3 }, () => analyze(classic, { accuracy: [1, 1, 1] })],
  [
    "analysis.tooManyTurnsToAnswer",
    { most: 1e150, accuracy: 1e-200 },
    () => expectedTurns(classic, { rules: { ask: "rolls" }, accuracy: 1e-200 }),
  ],
  [
    "analysis.fractionTooPrecise",
    { mostStates: 47, accuracy: 5 / 6 },
    () => analyze(classic, { rules: { ask: "rolls" }, accuracy: 5 / 6, fraction: true }),
  ],
  ["analysis.tooLongToSimulate", { mostRolls: 100_000 }, () => simulate(gauntlet(100), { games: 1 })],
  ["generation.notPositive", { option: "minutes", found: -1 }, () => generateBoard({ minutes: -1 })],
  [
    "generation.cannotGenerate",
    { wanted: { minutes: 5, limitsTail: true }, nearest: null },
    () => generateBoard({ minutes: 5, size: 16, snakes: 9 }),
  ],
  [
    "generation.cannotTune",
    {
      wanted: { turns: 99, tolerance: 0.01 },
      nearest: { length: { turns: expect.closeTo(expectedTurns(oneSnake)) }, size: 20, jumps: [{ from: 15, to: 3 }] },
    },
    () => tuneBoard(oneSnake, { turns: 99, pinned: [15] }),
  ],
  [
    "generation.randomBoardUnplayable",
    { size: 16, snakes: 9, ladders: 2 },
    () => randomBoard({ size: 16, snakes: 9, ladders: 2 }),
  ],
])("%s holds its facts as data, with no English", (id, params, action) => {
  const error = refusal(action);
  expect(throughJson({ id: error.id, params: error.params })).toEqual({ id, params });
});

test("a refusal keeps its id and parameters on its way from the page's worker", () => {
  expect(jobs.tune({ board: oneSnake, players: 2, minutes: 99, pinned: [15] })).toMatchObject({
    code: "unreachable",
    id: "generation.cannotTune",
    params: { wanted: { minutes: 99, limitsTail: false } },
    message: expect.stringMatching(/^No board was found that takes 99 minutes\. The nearest takes [\d.]+ minutes/),
  });
});
