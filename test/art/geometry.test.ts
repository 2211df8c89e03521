import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { distance } from "../../src/art/curve.js";
import { CELL, type Geometry, geometryOf, type Point } from "../../src/art/index.js";
import { anyBoard } from "../support/arbitraries.js";

const RUNS = { seed: 1, numRuns: 100 };

function clearOfEdges({ width, height }: Geometry, { x, y }: Point, room: number): boolean {
  return x >= room && y >= room && x <= width - room && y <= height - room;
}

describe("a board's geometry", () => {
  it("finds each square under its own middle and corners", () => {
    fc.assert(
      fc.property(anyBoard(), fc.constantFrom(-49, 0, 49), (board, shift) => {
        const { centre, squareAt } = geometryOf(board);
        for (let square = 1; square <= board.size; square++) {
          const { x, y } = centre(square);
          expect(squareAt({ x: x + shift, y: y + shift })).toBe(square);
        }
      }),
      RUNS,
    );
  });

  it("runs each path in even steps from square to square, with room for a body on the board", () => {
    fc.assert(
      fc.property(anyBoard(120), (board) => {
        const geometry = geometryOf(board);
        for (const jump of board.jumps) {
          const path = geometry.path(jump);
          expect([path[0], path.at(-1)].map((end) => end && geometry.squareAt(end))).toEqual([jump.from, jump.to]);
          expect(path.every((point) => clearOfEdges(geometry, point, 0.3 * CELL * geometry.scaleOf(jump) - 2))).toBe(
            true,
          );
          const steps = path.slice(1).map((point, index) => distance(point, path[index] ?? point));
          expect(Math.min(...steps) / Math.max(...steps)).toBeGreaterThan(0.9);
        }
      }),
      RUNS,
    );
  });

  it("gives up to 40 waiting pieces a place each on the start strip", () => {
    fc.assert(
      fc.property(anyBoard(), fc.integer({ min: 1, max: 40 }), (board, count) => {
        const geometry = geometryOf(board);
        const places = Array.from({ length: count }, (_, index) => geometry.waitingPlace(index, count));
        expect(new Set(places.map(({ x }) => x)).size).toBe(count);
        expect(places.every((place) => clearOfEdges(geometry, place, 0.35 * CELL))).toBe(true);
        expect(places.every((place) => geometry.squareAt(place) === undefined)).toBe(true);
      }),
      RUNS,
    );
  });
});
