import fc from "fast-check";
import { Board } from "snakes-and-ladders";
import { expect, it } from "vitest";
import { anyBoard } from "../support/arbitraries.js";
import { boardOf } from "../support/games.js";

it.each([
  [100, 10, 10],
  [20, 5, 4],
  [101, 11, 10],
])("%i squares lie in %i columns and %i rows", (size, columns, rows) => {
  expect(Board.from(boardOf(size))).toMatchObject({ columns, rows });
});

it.each([
  [1, 0, 0],
  [10, 0, 9],
  [11, 1, 9],
  [21, 2, 0],
  [100, 9, 0],
])("rows zigzag: square %i is in row %i, column %i", (square, row, column) => {
  expect(Board.from(boardOf(100)).cellOf(square)).toEqual({ row, column });
});

it.each([
  [-1, 0],
  [0, -1],
  [0, 5],
  [3, 1],
  [4, 0],
])("18 squares have none in row %i, column %i", (row, column) => {
  expect(Board.from(boardOf(18)).squareAt({ row, column })).toBeUndefined();
});

it("finds every square in its own cell", () => {
  const property = fc.property(anyBoard().map(Board.from), (board) => {
    for (let square = 1; square <= board.size; square++) expect(board.squareAt(board.cellOf(square))).toBe(square);
  });
  fc.assert(property, { seed: 1 });
});
