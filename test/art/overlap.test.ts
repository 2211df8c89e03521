import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { distance } from "../../src/art/curve.js";
import { drawBoard, geometryOf } from "../../src/art/index.js";
import { marksForPaper } from "../../src/art/parts/destination-tags.js";
import { routeBetween } from "../../src/board-view/placement.js";
import type { BoardData, Jump } from "../../src/index.js";
import { boardWords } from "../../src/text/en/board.js";
import { anyBoard } from "../support/arbitraries.js";
import { boardOf } from "../support/games.js";

const boardWith = (size: number, columns: number, jumps: string): BoardData => ({ ...boardOf(size, jumps), columns });

/** The narrowest space between the edges of any two jumps, as they are drawn. */
function narrowestGap(board: BoardData): number {
  const { path, scaleOf } = geometryOf(board);
  const halfWidth = (jump: Jump): number => scaleOf(jump) * (jump.to > jump.from ? 21.25 : 15.5);
  const gaps = board.jumps.flatMap((one, index) =>
    board.jumps.slice(0, index).map((other) => {
      const others = path(other);
      const nearest = Math.min(...path(one).map((a) => Math.min(...others.map((b) => distance(a, b)))));
      return nearest - halfWidth(one) - halfWidth(other);
    }),
  );
  return Math.min(...gaps);
}

const tagsOn = (board: BoardData): string[] =>
  drawBoard(board, { theme: "ink", words: boardWords, marksForPaper }).match(/(?<=>)to \d+(?=<)/g) ?? [];

describe("jumps that would be drawn as one", () => {
  it.each([
    ["two ladders in a column", boardWith(30, 6, "2-14 11-23")],
    ["end on end", boardWith(36, 6, "2-14 14-26 26-35")],
    ["one within another", boardWith(36, 6, "2-35 11-23")],
    ["two snakes", boardWith(30, 6, "26-11 23-2")],
    ["a snake down a ladder", boardWith(30, 6, "2-26 26-2")],
    ["in a row", boardWith(30, 10, "2-6 4-9 19-13 17-11")],
    ["on a diagonal", boardWith(100, 10, "1-45 19-67")],
    ["nearly in line", boardWith(100, 10, "5-86 16-65")],
    ["to one square", boardWith(100, 10, "5-85 26-85")],
    ["three abreast", boardWith(100, 10, "5-65 16-76 85-25")],
    ["four abreast", boardWith(100, 10, "5-65 16-76 85-25 96-36")],
    ["on a board of one column", boardWith(12, 1, "2-6 4-9 11-7")],
  ])("are drawn apart, and say on paper where they lead: %s", (_, board) => {
    expect(narrowestGap(board)).toBeGreaterThan(2);
    expect(tagsOn(board).toSorted()).toEqual(board.jumps.map(({ to }) => `to ${to}`).toSorted());
  });

  it("still say where they lead if they cross, or are too many to part", () => {
    expect(tagsOn(boardWith(100, 10, "1-45 5-41"))).toHaveLength(2);
    expect(tagsOn(boardWith(400, 20, "1-201 40-240 41-241 80-280 81-281 120-320"))).toHaveLength(6);
    expect(tagsOn(boardWith(100, 10, "1-21 90-50"))).toEqual([]);
  });

  it("are laid out alike in whatever order they are listed", () => {
    fc.assert(
      fc.property(anyBoard(120), (board) => {
        const reversed = { ...board, jumps: board.jumps.toReversed() };
        expect(board.jumps.map(geometryOf(reversed).path)).toEqual(board.jumps.map(geometryOf(board).path));
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  it("carry a piece along the line that is drawn", () => {
    const board = boardWith(30, 6, "2-14 11-23");
    const geometry = geometryOf(board);
    const on = (square: number) => ({ square, scale: 1, ...geometry.centre(square) });
    const [{ x, y } = on(11), ...rest] = routeBetween(on(11), on(23), "climb", geometry);
    expect(x).not.toBe(on(11).x);
    expect(rest.every((point) => point.x === x)).toBe(true);
    expect(drawBoard(board, { theme: "ink", words: boardWords })).toContain(`translate(${x} ${y}) rotate(-90.000)`);
  });
});
