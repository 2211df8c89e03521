import { expect, test } from "vitest";
import { analyze } from "../../src/index.js";
import { LITTLE_BOARD } from "../../src/web/little/little-board.js";

test("the little ones' board has the odds that the docs give", () => {
  const odds = analyze(LITTLE_BOARD, { players: 2 });
  expect(odds).toMatchObject({ method: "exact", rounds90: 9 });
  expect(odds.expectedGameRolls).toBeCloseTo(13, 0);
  expect(Math.max(...LITTLE_BOARD.jumps.map(({ from, to }) => from - to))).toBe(4);
});
