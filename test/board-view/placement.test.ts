import { expect, test } from "vitest";
import { CELL, geometryOf } from "../../src/art/index.js";
import { placePieces } from "../../src/art/placement.js";
import { routeBetween, withOwnEnlarged } from "../../src/board-view/placement.js";
import { boards } from "../../src/index.js";

const geometry = geometryOf(boards.classic);
const aloneOn = (square: number) => placePieces([square], geometry)[0];

test.each([1, 2, 3, 5, 12, 40])("%i pieces on one square are all on it, and none hides another", (count) => {
  const placements = placePieces(new Array(count).fill(55), geometry);
  for (const [seat, one] of placements.entries()) {
    expect(geometry.squareAt(one)).toBe(55);
    for (const other of placements.slice(seat + 1))
      expect(Math.hypot(one.x - other.x, one.y - other.y)).toBeGreaterThan(0.8 * one.scale * CELL);
  }
});

test("a piece on the start strip stays put when another leaves it", () => {
  const [, before] = placePieces([0, 0], geometry);
  expect(geometry.squareAt(before)).toBeUndefined();
  expect(placePieces([4, 0], geometry)[1]).toEqual(before);
});

test("a slide follows the snake's body", () => {
  const route = routeBetween(aloneOn(16), aloneOn(6), "slide", geometry);
  expect(route).toMatchObject(geometry.path({ from: 16, to: 6 }));
});

test("a climb goes from the ladder's foot to its top, leaning left and right by turns", () => {
  const route = routeBetween(aloneOn(28), aloneOn(84), "climb", geometry);
  expect([route[0], route.at(-1)].map(geometry.squareAt)).toEqual([28, 84]);
  expect(route.map(({ tilt }) => Math.sign(tilt))).toEqual([0, -1, 1, -1, 1, -1, 1, -1, 0]);
});

test("a step arcs above the row, and a leap arcs higher", () => {
  const [start, end] = [aloneOn(2), aloneOn(3)];
  const top = (style: "step" | "leap") => Math.min(...routeBetween(start, end, style, geometry).map(({ y }) => y));
  expect(top("step")).toBeLessThan(start.y);
  expect(top("leap")).toBeLessThan(top("step"));
});

test("a shake goes to both sides, and stays on its square", () => {
  const here = aloneOn(98);
  const route = routeBetween(here, here, "shake", geometry);
  expect(new Set(route.map(({ x }) => Math.sign(x - here.x)))).toEqual(new Set([1, -1]));
  expect(new Set(route.map(geometry.squareAt))).toEqual(new Set([98]));
});

test("the viewer's piece stays large in a crowd, unless another of theirs shares its square", () => {
  const crowd = placePieces(new Array(30).fill(4), geometry);
  const enlargedSeats = (...own: number[]) =>
    withOwnEnlarged(crowd, (seat) => own.includes(seat)).flatMap(({ scale }, seat) => (scale > 0.5 ? seat : []));
  expect([enlargedSeats(7), enlargedSeats(7, 8)]).toEqual([[7], []]);
});
