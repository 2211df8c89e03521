import fc from "fast-check";
import { analyze, bestPlay, boards, expectedTurns } from "snakes-and-ladders";
import { expect, test } from "vitest";
import { pieceOn } from "../../src/analysis/common/options.js";
import { edgeCount } from "../../src/analysis/model/graph.js";
import { modelOf } from "../../src/analysis/model/model.js";
import type { PieceRules } from "../../src/engine/turn/ruleset.js";
import { beginTurn, goesOn, resultsOf, turnKey } from "../../src/engine/turn/turn.js";
import { boardOf, played } from "../support/games.js";
import { anyLesson, expectClose, gauntlet, tangledBoard } from "./support.js";

function quotient(fraction = ""): number {
  const [top = 0n, bottom = 1n] = fraction.split("/").map(BigInt);
  return Number((top << 64n) / bottom) / 2 ** 64;
}

test("the mean is that of the exact fraction", () => {
  const property = fc.property(anyLesson(24), ({ board, rules, players: [player], accuracy: [accuracy] }) => {
    const options = { rules: { ...rules, maxRolls: Math.min(rules.maxRolls, 3) }, piece: player?.piece, accuracy };
    fc.pre(rules.maxRolls <= 3 && expectedTurns(board, options) < 200);
    const odds = analyze(board, { ...options, players: 1, fraction: true });
    expectClose(odds.expectedTurns, quotient(odds.expectedTurnsFraction), 1e-12);
  });
  fc.assert(property, { seed: 5, numRuns: 40 });
});

test.each([
  [100, {}],
  [160, { finish: "bounce" }],
  [400, { finish: "reach" }],
  [130, { rollAgain: "highest", maxRolls: 2 }],
] as const)("so it is on a gauntlet of %i squares, which takes over 1e12 turns", (size, rules) => {
  const odds = analyze(gauntlet(size), { rules, fraction: true });
  const exact = quotient(odds.expectedTurnsFraction);
  expect(exact).toBeGreaterThan(1e12);
  expectClose(odds.expectedTurns, exact, 1e-12);
  expectClose(expectedTurns(gauntlet(size), { rules }), exact);
  expectClose(odds.standardDeviation, exact, 1e-6);
  expect(odds).toMatchObject({ medianTurns: null, modeTurns: null, winChances: null, rounds90: null });
});

/** Plain value iteration, straight from the engine. */
function iteratedTurns({ ruleset, kind }: PieceRules, accuracy = 1): number {
  const turns = [beginTurn(ruleset.rules.start)];
  const indexOf = new Map([[turnKey(ruleset, beginTurn(ruleset.rules.start)), 0]]);
  const states = [];
  for (const from of turns) {
    const rolls = from.square === ruleset.board.size ? [] : ruleset.rollClasses;
    states.push(
      rolls.flatMap((roll) =>
        [true, false]
          .map((right) => ({
            chance: roll.chance * (right ? accuracy : 1 - accuracy),
            ways: resultsOf(ruleset, kind, from, roll, right).map(({ turn, next, turnsToMiss }) => {
              const key = turnKey(ruleset, turn);
              if (!indexOf.has(key)) indexOf.set(key, turns.push(turn) - 1);
              return { to: Number(indexOf.get(key)), cost: goesOn(next) ? 0 : 1 + turnsToMiss };
            }),
          }))
          .filter(({ chance }) => chance > 0),
      ),
    );
  }
  const values = turns.map(() => 0);
  for (let change = 1; change > 1e-12; ) {
    change = 0;
    for (const [index, rolls] of [...states.entries()].reverse()) {
      let value = 0;
      for (const { chance, ways } of rolls)
        value += chance * Math.min(...ways.map(({ to, cost }) => cost + Number(values[to])));
      change = Math.max(change, value - Number(values[index]));
      values[index] = value;
    }
  }
  return Number(values[0]);
}

test("best play takes as few turns as value iteration finds", () => {
  const property = fc.property(anyLesson(30), ({ board, rules, players, accuracy: [accuracy] }) => {
    const options = { rules, accuracy, piece: players.find(({ piece }) => piece !== "pawn")?.piece };
    fc.pre(options.piece !== undefined);
    const mean = expectedTurns(board, options);
    fc.pre(mean < 100);
    expectClose(mean, iteratedTurns(pieceOn(board, options), accuracy), 1e-8);
  });
  fc.assert(property, { seed: 6, numRuns: 40 });
});

test("so it does on a board tangled enough for looking ahead", () => {
  const [board, options] = [tangledBoard(1000, 300, 1), { piece: "knight" }];
  const { solver, graph } = modelOf(pieceOn(board, options), 1);
  expect(solver.work / edgeCount(graph)).toBeGreaterThan(40);
  expectClose(expectedTurns(board, options), iteratedTurns(pieceOn(board, options)), 1e-8);
});

test("among equal targets, best play takes the highest", () => {
  const game = played({ board: boardOf(100, "5-90 17-90"), players: [{ name: "Asha", piece: "knight" }] }, 2, 3);
  expect(game.pending?.targets).toEqual([5, 17, 21, 23]);
  expect(bestPlay(game)).toBe(17);
});

test("a spinner of 15 is the best for the classic board", () => {
  const sides = Array.from({ length: 39 }, (_, index) => index + 2);
  const turns = sides.map((count) => expectedTurns(boards.classic, { rules: { dice: `1d${count}` } }));
  expect(sides[turns.indexOf(Math.min(...turns))]).toBe(15);
});
