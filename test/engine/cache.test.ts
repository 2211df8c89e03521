// The caches may change how soon an answer comes, and nothing else.

import fc from "fast-check";
import { boards, type Effect, seededDice } from "snakes-and-ladders";
import { expect, test } from "vitest";
import { cachedResults } from "../../src/engine/cache/cached-results.js";
import { cachedStep } from "../../src/engine/cache/cached-step.js";
import { pawn } from "../../src/engine/pieces/pawn.js";
import type { Input } from "../../src/engine/turn/input.js";
import { type GameSetup, openingState } from "../../src/engine/turn/state.js";
import { step } from "../../src/engine/turn/step.js";
import { beginTurn, resultsOf } from "../../src/engine/turn/turn.js";
import { pieceRulesOf } from "../../src/engine/validation/check-piece.js";
import { rulesetOf } from "../../src/engine/validation/check-ruleset.js";
import { pieceCatalogue, pieceKindNamed } from "../../src/engine/validation/kinds.js";
import { playableSetup, unlessRefused } from "../support/arbitraries.js";
import { refusal } from "../support/games.js";

/** It depends on the total, which no built-in effect does. */
const gust: Effect = {
  name: "gust",
  apply: ({ square, total }) => (total % 2 === 0 ? { type: "move", to: square + 1 } : { type: "again" }),
};

/** Any board, rules and pieces. In half of them, `gust` takes the place of `again`. */
const anySetup: fc.Arbitrary<GameSetup> = fc
  .tuple(playableSetup(), fc.constantFrom("again", "gust"))
  .map(([{ board, rules, players }, effect]) =>
    unlessRefused(() => {
      const squares = board.squares?.map((square) => (square.effect === "again" ? { ...square, effect } : square));
      const ruleset = rulesetOf({ ...board, squares }, rules, [gust]);
      const kinds = players.map(({ piece }) => pieceKindNamed(piece, pieceCatalogue([])));
      return { ruleset, pieces: kinds.map((kind) => pieceRulesOf(ruleset, kind)) };
    }),
  )
  .filter((setup) => setup !== undefined);

test("play is the same with and without the caches, empty or filled by earlier games", () => {
  const property = fc.property(anySetup, fc.nat(), (setup, seed) => {
    const dice = seededDice(seed);
    let state = openingState(setup);
    const [cachedSteps, plainSteps]: string[][] = [[], []];
    for (let index = 0; index < 150; index++) {
      const targets = state.pending?.targets;
      const move: Input = targets
        ? { type: "choose", square: targets[(seed + index) % targets.length] }
        : { type: "roll", dice: dice.roll(setup.ruleset.dice, index) };
      const input: Input = state.question ? { type: "answer", right: (seed + index) % 3 > 0 } : move;
      const uncached = step(setup, state, input);
      cachedSteps.push(JSON.stringify(cachedStep(setup, state, input)));
      plainSteps.push(JSON.stringify(uncached));
      state = uncached.state.endedBy ? openingState(setup) : uncached.state;
    }
    expect(cachedSteps).toEqual(plainSteps);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test("a search gets the same results with and without the cache, in whatever order it asks", () => {
  const property = fc.property(anySetup, fc.array(fc.nat(), { minLength: 30 }), ({ ruleset, pieces }, picks) => {
    const { kind } = pieces[0];
    const { start } = ruleset.rules;
    const cached = cachedResults(ruleset, kind);
    for (const pick of picks) {
      const turn = beginTurn(start + (pick % (ruleset.board.size - start)));
      const uncached = ruleset.rollClasses.map((roll) => resultsOf(ruleset, kind, turn, roll));
      expect(ruleset.rollClasses.map((roll) => cached(turn, roll))).toEqual(uncached);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test.for([[0], [7], [1.5], ["3"], [[3, 3]], [[[3]]], [[]]])("the faces %j are refused alike", ([dice]) => {
  const ruleset = rulesetOf(boards.classic);
  const setup = { ruleset, pieces: [pieceRulesOf(ruleset, pawn)] };
  cachedStep(setup, openingState(setup), { type: "roll", dice: 3 });
  const [cached, uncached] = [cachedStep, step].map((play) =>
    refusal(() => play(setup, openingState(setup), { type: "roll", dice })),
  );
  expect(cached.faults).toEqual(uncached.faults);
});

test("a board is checked again only for other rules or effects", () => {
  const ruleset = rulesetOf(boards.gentle, { chain: true }, [gust]);
  expect(rulesetOf(boards.gentle, { chain: true }, [gust])).toBe(ruleset);
  expect(pieceRulesOf(ruleset, pawn)).toBe(pieceRulesOf(ruleset, pawn));
  expect(rulesetOf(boards.gentle, { chain: true }, [{ ...gust }])).not.toBe(ruleset);
  expect(rulesetOf(boards.gentle, { chain: false }, [gust]).rules.chain).toBe(false);
});
