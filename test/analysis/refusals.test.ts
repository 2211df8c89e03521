import { analyze, boards, expectedTurns, generateBoard, simulate, tuneBoard } from "snakes-and-ladders";
import { expect, test } from "vitest";
import { analysisLimits } from "../../src/analysis/common/limits.js";
import { boardOf, refusal } from "../support/games.js";
import { lowerLimits } from "../support/limits.js";
import { gauntlet, tangledBoard } from "./support.js";

const { classic } = boards;
const wrong = (value: unknown): never => value as never;

test.each<[string, string, () => unknown]>([
  ["no board", "unreadable", () => analyze(wrong(null))],
  ["a trap", "unwinnable", () => expectedTurns(classic, { rules: { dice: "2d6" } })],
  ["an unknown rule", "bad-rules", () => expectedTurns(classic, { rules: wrong({ fly: true }) })],
  ["an unknown piece", "unknown-kind", () => analyze(classic, { piece: "rook" })],
  ["no players", "limit", () => analyze(classic, { players: 0 })],
  ["41 players", "limit", () => analyze(classic, { players: 41 })],
  ["nobody at any square", "limit", () => analyze(classic, { at: [] })],
  ["a piece on the last square", "out-of-range", () => analyze(classic, { at: [100, 1] })],
  ["a piece between squares", "out-of-range", () => analyze(classic, { at: [1.5] })],
  ["a piece below the start", "out-of-range", () => analyze(classic, { at: [0], rules: { start: 1 } })],
  ["squares that are no list", "out-of-range", () => analyze(classic, { at: wrong(5) })],
  ["a piece put in a trap", "unwinnable", () => analyze(boardOf(20, "19-3"), { at: [19], rules: { dice: "2d6" } })],
  ["too many moves", "limit", () => expectedTurns(boardOf(10_000), { rules: { dice: "10d100", finish: "reach" } })],
  ["too many turns", "limit", () => expectedTurns(gauntlet(3000))],
  ["too large a fraction", "limit", () => analyze(boardOf(1100), { fraction: true })],
  ["no games", "limit", () => simulate(classic, { games: 0 })],
  ["too many games", "limit", () => simulate(classic, { games: 1e15 })],
  ["games that never end", "limit", () => simulate(gauntlet(100), { games: 1 })],
  ["no target", "unreadable", () => generateBoard({})],
  ["two targets", "unreadable", () => generateBoard({ turns: 30, minutes: 5 })],
  ["a target that is no number", "out-of-range", () => generateBoard({ turns: Number.NaN })],
  ["no tolerance", "out-of-range", () => generateBoard({ turns: 30, tolerance: 0 })],
  ["too small a board", "limit", () => generateBoard({ turns: 30, size: 3 })],
  ["too many snakes", "limit", () => generateBoard({ turns: 30, snakes: 1001 })],
  ["bad rules for a new board", "bad-rules", () => generateBoard({ minutes: 5, rules: wrong({ dice: "d" }) })],
  ["a pin on no jump", "out-of-range", () => tuneBoard(classic, { turns: 30, pinned: [2] })],
])("%s is refused with %s", (_, code, action) => {
  expect(refusal(action).code).toBe(code);
});

test("too entangled a fraction is refused, though a plain board of that size is not", () => {
  lowerLimits(analysisLimits, { maxFractionWork: 5e6 });
  expect(analyze(boardOf(300), { fraction: true }).expectedTurnsFraction).toContain("/");
  const error = refusal(() => analyze(tangledBoard(300, 200, 1), { fraction: true }));
  expect(error).toMatchObject({ code: "limit", message: expect.stringContaining("entangled") });
});

test("where captures keep a game from ending, only the lone piece has figures", () => {
  const options = { rules: { capture: true, dice: "1d2" }, players: 40 };
  const odds = analyze(boardOf(200), options);
  expect(odds).toMatchObject({ method: "simulated", winChances: null, expectedRounds: null, fewestTurns: 100 });
  expect(refusal(() => simulate(boardOf(200), { ...options, games: 10 })).code).toBe("limit");
});
