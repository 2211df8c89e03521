import { analyze, boards } from "snakes-and-ladders";
import { expect, test, vi } from "vitest";
import { analysisLimits } from "../../src/analysis/common/limits.js";
import { CandidateBoard } from "../../src/analysis/generation/candidate.js";
import { goalFor } from "../../src/analysis/generation/goal.js";
import { search } from "../../src/analysis/generation/search.js";
import { cachedRests } from "../../src/engine/cache/cached-results.js";
import { LaddersError } from "../../src/engine/common/errors.js";
import { pawn } from "../../src/engine/pieces/pawn.js";
import { rulesetOf } from "../../src/engine/validation/check-ruleset.js";
import { trapsOf } from "../../src/engine/validation/traps.js";
import { boardOf, refusal } from "../support/games.js";
import { lowerLimits } from "../support/limits.js";
import { gauntlet, randomFrom } from "./support.js";

test("the kinds of piece in a game share one limit", () => {
  const players = [{ piece: "pawn" }, { piece: "knight" }, { piece: "bishop" }];
  const [board, rules] = [boardOf(500), { dice: "2d20", finish: "reach" }];
  lowerLimits(analysisLimits, { maxMixedKindsBytes: 1e6 });
  for (const player of players) expect(analyze(board, { players: [player], rules }).method).toBe("exact");
  const error = refusal(() => analyze(board, { players, rules }));
  expect(error).toMatchObject({ code: "limit", message: expect.stringContaining("several kinds") });
});

test("a search pays for the boards that are too costly to solve", () => {
  const refuse = vi.fn(() => {
    throw new LaddersError("limit", "Too costly.");
  });
  const goal = { ...goalFor({ turns: 30 }, 1.5), guideModel: refuse, measure: refuse };
  const candidate = new CandidateBoard(boardOf(100), [{ jump: { from: 50, to: 10 }, idealPlace: 0.3 }]);
  search(candidate, goal, randomFrom(1), { polishRounds: 0, stallRounds: 500, work: 3e9 });
  expect(refuse).toHaveBeenCalledTimes(2);
});

test("a game too long to measure still costs work", () => {
  const { score, work } = goalFor({ minutes: 5 }, 1.5).measure(gauntlet(300));
  expect(score).toBeNull();
  expect(work).toBeGreaterThan(100 * 300 * 6);
});

test("measuring pays for tabulating the slowest piece, though the game is over far sooner", () => {
  const workFor = (...players) => goalFor({ minutes: 5, players }, 1.5).measure(boardOf(2500)).work;
  const [slow, quick] = [{ piece: "pawn" }, { piece: "knight" }];
  expect(workFor(quick, slow)).toBeGreaterThanOrEqual(workFor(quick) + workFor(slow));
});

test("no jump of a chain is followed twice", () => {
  const jumps = Array.from({ length: 500 }, (_, index) => ({ from: index + 1, to: index + 2 }));
  const ruleset = rulesetOf({ size: 600, jumps }, { chain: true });
  const apply = vi.fn(({ square }) => ruleset.effects[square].apply({}));
  const watched = { ...ruleset, effects: ruleset.effects.map((effect) => effect && { ...effect, apply }) };
  const restAfter = cachedRests(watched);
  for (const square of [250, ...jumps.map(({ from }) => from)]) expect(restAfter(watched, square, 1).square).toBe(501);
  expect(apply).toHaveBeenCalledTimes(500);
});

test.each([
  ["restart", []],
  ["void-roll", [99]],
])("the trap search under %s follows streaks only where a piece may be stuck", (penalty, traps) => {
  const ruleset = rulesetOf(boards.classic, { dice: "2d6", rollAgain: "doubles", maxRolls: 100, penalty });
  const leaps = vi.fn(() => []);
  expect(trapsOf(ruleset, { ...pawn, leaps })).toEqual(traps);
  expect(leaps.mock.calls.length).toBeLessThan(10 * 100 * ruleset.rollClasses.length);
});
