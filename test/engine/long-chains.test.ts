import { deepStrictEqual } from "node:assert";
import { expect, test } from "vitest";
import { Game } from "../../src/index.js";
import { played } from "../support/games.js";

/** Ladders of one square each, from square 2 on. */
const ladders = (count) => Array.from({ length: count }, (_, index) => ({ from: index + 2, to: index + 3 }));
const asHops = (jumps) => jumps.map((jump) => ({ type: "ladder", ...jump }));
const chainOf = (count) => ({ size: count + 20, jumps: ladders(count), rules: { chain: true } });

test.for([10, 11, 3000])("a move over a chain of %i jumps is read, copied and compared as plain data", (count) => {
  const [move] = played({ board: chainOf(count) }, 2).moves;
  const [short] = played({ board: chainOf(1) }, 2).moves;
  const plain = { ...short, to: count + 2, hops: [{ type: "walk", from: 0, to: 2 }, ...asHops(ladders(count))] };

  for (const copy of [move, { ...move }, structuredClone(move)]) deepStrictEqual(copy, plain);
  expect(JSON.stringify(move)).toBe(JSON.stringify(plain));
  expect([move, move.hops, ...move.hops].every(Object.isFrozen)).toBe(true);
  expect(move.hops).toBe(move.hops);
  expect(() => Object.assign(move, { hops: [] })).toThrow(TypeError);
});

test("a capture follows a long chain", () => {
  const game = played({ board: chainOf(50), players: ["Asha", "Ben"], rules: { capture: true } }, 2, 2);
  const [first, second] = game.moves;
  expect(second.hops).toEqual([...first.hops, { type: "capture", from: 52, to: 0, seat: 0 }]);
  expect(first.hops).toHaveLength(51);
});

test("a long chain of a program's own effects keeps its roll's total", () => {
  const spring = { name: "spring", apply: ({ square, total }) => ({ type: "move", to: square + total }) };
  const board = { size: 100, jumps: [], squares: ladders(58).map(({ from }) => ({ at: from, effect: "spring" })) };
  const { moves } = played({ board, players: ["Asha", "Ben"], rules: { chain: true }, effects: [spring] }, 2, 3);
  expect(moves.map(({ hops }) => [hops.length, hops.at(-1)])).toEqual([
    [30, { type: "effect", from: 58, to: 60, effect: "spring" }],
    [20, { type: "effect", from: 57, to: 60, effect: "spring" }],
  ]);
});

test("hops that were read long ago are let go, and built again", () => {
  const players = Array.from({ length: 40 }, (_, seat) => ({ name: "Asha", startAt: seat }));
  const game = new Game({ board: chainOf(5000), players });
  game.start();
  const [first, ...later] = players.map(() => game.roll(2));
  const { hops } = first;
  for (const move of later) expect(move.hops.at(-1).to).toBe(5002);
  expect(first.hops).not.toBe(hops);
  expect(first.hops).toEqual(hops);
});
