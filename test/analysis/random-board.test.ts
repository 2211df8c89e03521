import { expect, test } from "vitest";
import { type RandomBoardOptions, randomBoard } from "../../src/analysis/generation/random-board.js";
import { expectedTurns } from "../../src/index.js";

test.each<[RandomBoardOptions, number, number, number]>([
  [{}, 8, 8, 67],
  [{ size: 4 }, 0, 0, 7],
  [{ size: 9 }, 1, 1, 15],
  [{ size: 20, snakes: 4, ladders: 4 }, 4, 4, 21],
  [{ snakes: 20, ladders: 0 }, 20, 0, 150],
  [{ snakes: 24, ladders: 24 }, 24, 24, 67],
  [{ rules: { dice: "2d6" }, piece: "knight" }, 8, 8, 100],
  [{ size: 20, rules: { dice: "3d6" } }, 2, 2, 300],
  [{ size: 1000, rules: { finish: "bounce", chain: true } }, 40, 40, 600],
])("%j has %i snakes and %i ladders, and takes under %i turns", (options, snakes, ladders, turns) => {
  for (const seed of ["a", "b", "c"]) {
    const board = randomBoard({ ...options, seed });
    expect(board).toMatchObject({ size: options.size ?? 100, rules: options.rules ?? {} });
    expect(board.jumps.filter(({ from, to }) => to < from)).toHaveLength(snakes);
    expect(board.jumps.filter(({ from, to }) => to > from)).toHaveLength(ladders);
    expect(expectedTurns(board, { piece: options.piece })).toBeLessThan(turns);
  }
});

test("a seed gives one board, and no seed a new one", () => {
  expect(randomBoard({ seed: "a" }).jumps).toEqual(randomBoard({ seed: "a" }).jumps);
  expect(randomBoard({}).jumps).not.toEqual(randomBoard({}).jumps);
});

test.each<[RandomBoardOptions, string]>([
  [{ snakes: 60 }, "unreachable"],
  [{ snakes: 40, ladders: 0 }, "unreachable"],
  [{ snakes: 0, rules: { dice: "2d6" } }, "unwinnable"],
  [{ size: 3 }, "limit"],
  [{ piece: "dragon" }, "unknown-kind"],
  [{ rules: { rollAgain: "doubles" } }, "bad-rules"],
])("%j is refused as %s", (options, code) => {
  expect(() => randomBoard({ ...options, seed: "a" })).toThrow(expect.objectContaining({ code }));
});
