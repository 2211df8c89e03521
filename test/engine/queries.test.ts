import { expect, test } from "vitest";
import { BoardBuilder, boards, Game, jumpKind } from "../../src/index.js";

const board = new BoardBuilder(36)
  .ladder(3, 16)
  .snake(16, 10)
  .square(10, "forward", 2)
  .square(12, "skip")
  .label(3, "up")
  .build();
const refusal = (code) => expect.objectContaining({ name: "LaddersError", code });

test("a board says what lies on a square", () => {
  const on = (square) => [board.jumpAt(square), board.specialAt(square), board.labelAt(square)];
  expect(on(3)).toEqual([{ from: 3, to: 16 }, undefined, "up"]);
  expect(on(10)).toEqual([undefined, { at: 10, effect: "forward", count: 2 }, undefined]);
  for (const square of [0, 4, 37]) expect(on(square)).toEqual([undefined, undefined, undefined]);
  expect(board.jumps.map(jumpKind)).toEqual(["ladder", "snake"]);
});

test("a landing comes to rest after one jump, or with `chain` after all of them", () => {
  const rests = (chain) => [3, 16, 10, 12, 36].map((square) => new Game({ board, rules: { chain } }).restAfter(square));
  expect(rests(false)).toEqual([16, 10, 12, 12, 36]);
  expect(rests(true)).toEqual([12, 12, 12, 12, 36]);
});

test("the rest is where play puts the piece", () => {
  for (let square = 1; square <= 100; square++) {
    const game = new Game({ board: boards.classic, players: [{ name: "Asha", startAt: square - 1 }] });
    game.start();
    expect(game.restAfter(square)).toBe(game.roll(1).to);
  }
});

test("an effect of a program's own needs the total", () => {
  const spring = { name: "spring", apply: ({ square, total }) => ({ type: "move", to: square + total }) };
  const game = new Game({ board: new BoardBuilder(36).square(5, "spring").build(), effects: [spring] });
  expect([game.restAfter(5, 1), game.restAfter(5, 6)]).toEqual([6, 11]);
  for (const total of [undefined, 0, 7, 1.5]) expect(() => game.restAfter(5, total)).toThrow(refusal("bad-roll"));
});

test.for([0, 37, 2.5, "3", undefined])("%s is no square to land on", (square) => {
  expect(() => new Game({ board }).restAfter(square)).toThrow(refusal("out-of-range"));
});
