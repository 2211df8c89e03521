import { analyze, boards } from "snakes-and-ladders";
import { expect, test } from "vitest";
import { analyzeBoard, QUICK_EFFORT } from "../../src/web/odds/board-analysis.js";

test.each([1, 2, 6])(
  "a drag's quick figures for %i are right as far as they are shown, and exports are exact",
  (players) => {
    const request = { board: boards.classic.toJSON(), players };
    const [quick, full] = [analyzeBoard(request, QUICK_EFFORT).figures, analyzeBoard(request).figures];
    expect(quick.odds.distribution.length).toBeLessThan(full.odds.distribution.length / 2);
    expect(quick.minutes).toBeCloseTo(full.minutes, 3);
    expect(quick.longMinutes).toBeCloseTo(full.longMinutes, 3);
    expect(quick.odds.winChances[0]).toBeCloseTo(full.odds.winChances[0], 4);
    expect(quick.preciseOdds).toEqual(analyze(boards.classic, { players }));
  },
);
