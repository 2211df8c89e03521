import fc from "fast-check";
import { type BoardData, bestPlay, Game, type GameOptions, seededDice } from "snakes-and-ladders";
import { expect } from "vitest";
import { Random } from "../../src/analysis/common/random.js";
import { Mean } from "../../src/analysis/simulation/tally.js";
import { keyOf } from "../../src/engine/dice/seeded.js";
import { botAnswer } from "../../src/engine/game/internals.js";
import { playableSetup, type Setup } from "../support/arbitraries.js";

export function randomFrom(seed: string | number): Random {
  return Random.stream(keyOf(seed), 0);
}

export function expectClose(actual: number | null | undefined, expected: number, relative = 1e-9): void {
  const miss = Math.abs((actual ?? Number.NaN) - expected);
  expect(miss, `${actual} against ${expected}`).toBeLessThanOrEqual(relative * Math.max(1, Math.abs(expected)));
}

/** Within five standard errors, and a little more for an event so rare that the sample may hold none. */
export function expectSampled(sample: Mean, expected: number | null | undefined): void {
  const miss = Math.abs(sample.value - (expected ?? Number.NaN));
  expect(miss, `${sample.value} against ${expected}`).toBeLessThanOrEqual(5 * sample.standardError + 8 / sample.count);
}

export function meanOf<Item>(items: readonly Item[], measure: (item: Item) => number | boolean): Mean {
  const mean = new Mean();
  for (const item of items) mean.add(Number(measure(item)));
  return mean;
}

/** Games played through `Game` with best play, up to the first finisher. `lead` sets each one up. */
export function playedGames(
  { accuracy = [], ...options }: GameOptions & { accuracy?: number[] },
  count: number,
  lead: (game: Game) => void = () => {},
): Game[] {
  const assumed = accuracy.length > 0 ? { accuracy } : {};
  return Array.from({ length: count }, (_, seed) => {
    const game = new Game({ ...options, dice: seededDice(seed) });
    game.start();
    lead(game);
    while (!game.winner) {
      if (game.question) game.answer(botAnswer(game, accuracy[Number(game.currentPlayer?.seat)]));
      else if (game.pending) game.choose(bestPlay(game, assumed));
      else game.roll();
    }
    return game;
  });
}

/** Any playable game, with an accuracy for each player. */
export function anyLesson(maxSize?: number): fc.Arbitrary<Setup & { accuracy: number[] }> {
  const accuracies = fc.array(fc.constantFrom(0.4, 0.75, 0.9, 1), { minLength: 4, maxLength: 4 });
  return fc
    .tuple(playableSetup(maxSize), accuracies)
    .map(([setup, accuracy]) => ({ ...setup, accuracy: accuracy.slice(0, setup.players.length) }));
}

/** The winner's turns, missed ones included. */
export function roundsOf({ moves, winner }: Game): number {
  const own = moves.filter(({ seat }) => seat === winner?.seat);
  return own.reduce(
    (turns, { next, turnsToMiss = 1 }) =>
      turns + { bonus: 0, again: 0, pass: 1, finish: 1, skip: 1 + turnsToMiss }[next],
    0,
  );
}

/** Jumps between any two squares, none of them starting in the first or last ten. */
export function tangledBoard(size: number, jumps: number, seed: number): BoardData {
  const random = randomFrom(seed);
  const square = (): number => 11 + Math.floor(random.fraction() * (size - 20));
  const ends = new Map(Array.from({ length: jumps }, () => [square(), square()]));
  return { size, jumps: [...ends].filter(([from, to]) => from !== to).map(([from, to]) => ({ from, to })) };
}

/** Five squares in every six lead back to 1. */
export function gauntlet(size: number): BoardData {
  const heads = Array.from({ length: size - 2 }, (_, index) => index + 2).filter((square) => square % 6 !== 1);
  return { size, jumps: heads.map((from) => ({ from, to: 1 })) };
}
