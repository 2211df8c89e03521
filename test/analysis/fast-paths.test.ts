import fc from "fast-check";
import { boards, expectedTurns, Game, simulate } from "snakes-and-ladders";
import { expect, test } from "vitest";
import { pieceOn } from "../../src/analysis/common/options.js";
import { Random } from "../../src/analysis/common/random.js";
import { boundedMean, hasManyLongSnakes } from "../../src/analysis/exact/bounded-mean.js";
import { Forecast } from "../../src/analysis/generation/forecast.js";
import { modelOf } from "../../src/analysis/model/model.js";
import { meanTurns } from "../../src/analysis/model/moments.js";
import { playBatch } from "../../src/analysis/simulation/batch.js";
import { planSimulation } from "../../src/analysis/simulation/simulate.js";
import { jumpKind } from "../../src/engine/data/board-data.js";
import { playableSetup, unlessRefused } from "../support/arbitraries.js";
import { refusal } from "../support/games.js";
import { expectClose, tangledBoard } from "./support.js";

test.each([{}, { finish: "reach", dice: "2d6", start: 1 }, { enterOn: [6] }, { ask: "rolls" }] as const)(
  "the bounded mean answers on tangled boards, as the solver does, with %j",
  (rules) => {
    for (const seed of [1, 2, 3]) {
      const board = { ...tangledBoard(3000, 600, seed), squares: [{ at: 7, effect: "skip" }] };
      const model = modelOf(pieceOn(board, { rules }), 0.75);
      expect(hasManyLongSnakes(model.graph)).toBe(true);
      const mean = boundedMean(model.graph, model.chances);
      expectClose(mean, meanTurns(model), 1e-10);
      expect(expectedTurns(board, { rules })).toBe(mean);
    }
  },
);

test("where the mean's bounds never meet, the solver answers", () => {
  const [board, options] = [tangledBoard(3000, 600, 1), { rules: { finish: "bounce" } }] as const;
  const model = modelOf(pieceOn(board, options), 0.75);
  expect(boundedMean(model.graph, model.chances)).toBeNull();
  expect(expectedTurns(board, options)).toBe(meanTurns(model));
});

test("on any board the bounded mean is right, or gives no answer", () => {
  const property = fc.property(playableSetup(), ({ board, rules, players: [player] }) => {
    const model = modelOf(pieceOn(board, { rules, piece: player?.piece }), 0.75);
    fc.pre(model.graph.midTurns.length === 0 && !model.graph.hasChoices);
    expectClose(boundedMean(model.graph, model.chances) ?? meanTurns(model), meanTurns(model), 1e-10);
  });
  fc.assert(property, { seed: 7, numRuns: 30 });
});

test("the bounded mean does not hide a trap", () => {
  expect(refusal(() => expectedTurns(tangledBoard(3000, 600, 1), { rules: { dice: "2d6" } })).code).toBe("unwinnable");
});

test("the multi-roll table gives the same figures as single rolls", () => {
  const property = fc.property(playableSetup(24), ({ board, players, ...setup }) => {
    const rules = { ...setup.rules, capture: false, ask: "never" } as const;
    fc.pre(unlessRefused(() => new Game({ board, rules, players })) !== undefined);
    fc.pre(players.every(({ piece }) => expectedTurns(board, { rules, piece }) < 30));
    const job = planSimulation(board, { rules, players, games: 10_000, seed: 1 });
    expect(job.multiRollTable).not.toBeNull();
    const [fast, plain] = [playBatch(job, 0), playBatch({ ...job, multiRollTable: null }, 0)];
    const error = Math.hypot(fast.rounds.standardError, plain.rounds.standardError);
    expect(Math.abs(fast.rounds.value - plain.rounds.value)).toBeLessThanOrEqual(5 * error);
    for (const [seat, chance] of plain.winChances.entries()) expectClose(fast.winChances[seat], chance, 0.03);
  });
  fc.assert(property, { seed: 8, numRuns: 15 });
});

test("a run of rolls is cut short where its missed turns would not fit in the table", () => {
  const squares = Array.from({ length: 11 }, (_, index) => ({ at: index + 1, effect: "skip", count: 9 }));
  const [board, options] = [
    { size: 12, jumps: [], squares },
    { rules: { dice: "1d2" }, players: 1 },
  ];
  const { meanRounds } = simulate(board, { ...options, games: 2000, seed: 1 });
  expectClose(meanRounds, expectedTurns(board, options), 0.02);
});

test("a forecast of one more jump is what a real solve gives", () => {
  const { jumps } = boards.classic;
  const used = jumps.flatMap(({ from, to }) => [from, to]);
  const free = fc.integer({ min: 2, max: 99 }).filter((square) => !used.includes(square));
  const finishes = fc.constantFrom("exact", "reach", "bounce");
  const asks = fc.constantFrom("never", "rolls", "jumps");
  const property = fc.property(free, free, finishes, asks, (from, to, finish, ask) => {
    fc.pre(from !== to);
    const forecast = new Forecast(modelOf(pieceOn(boards.classic, { rules: { finish, ask } }), 0.75));
    forecast.startOn(from, jumpKind({ from, to }));
    const solved = expectedTurns({ size: 100, jumps: [...jumps, { from, to }] }, { rules: { finish, ask } });
    expectClose(forecast.turnsIfEndingOn(to), solved);
  });
  fc.assert(property, { seed: 9, numRuns: 75 });
});

test("xoshiro128** gives its known answers, however they are asked for", () => {
  const random = new Random(Int32Array.of(1, 2, 3, 4));
  const [first, rest] = [new Int32Array(2), new Int32Array(3)];
  random.fill(first);
  random.fill(rest);
  expect([...first, ...rest]).toEqual([11520, 0, 5927040, 70819200, 2031721883]);
  expect(new Random(Int32Array.of(1, 2, 3, 4)).fraction()).toBe(11520 / 2 ** 32);
});
