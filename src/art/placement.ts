// Where pieces stand, on a live board and in a picture alike.

import { CELL, type Geometry, type Point, type Spot } from "./geometry.js";

/** Where a piece's middle is, and its width in cells. */
export interface Placement extends Point {
  readonly square: number;
  readonly scale: number;
}

/** The scale of a piece that has a square to itself. */
export const FULL_SCALE = 0.74;
/** Pieces sit a little low and to the right, clear of the square's number. */
const OFFSET = 0.07 * CELL;

/** Gives each seat's piece a place of its own, however many share a square. */
export function placePieces(squares: readonly number[], geometry: Geometry): Placement[] {
  return squares.map((square, seat) => {
    if (square === 0) return { square, ...onStartStrip(seat, squares.length, geometry) };
    const count = squares.filter((other) => other === square).length;
    const index = squares.slice(0, seat).filter((other) => other === square).length;
    return { square, ...onSquare(geometry.centre(square), index, count) };
  });
}

/** Each seat has a fixed place on the strip, so that the others stay put when one leaves. */
function onStartStrip(seat: number, seats: number, geometry: Geometry): Spot {
  const gap = Math.abs(geometry.waitingPlace(1, seats).x - geometry.waitingPlace(0, seats).x) / CELL;
  return { ...geometry.waitingPlace(seat, seats), scale: Math.max(0.3, Math.min(0.66, seats > 1 ? 1.2 * gap : 1)) };
}

/** The `index`th of `count` pieces on a square. Several shrink into a grid. */
function onSquare({ x, y }: Point, index: number, count: number): Spot {
  if (count === 1) return { x: x + OFFSET, y: y + OFFSET, scale: FULL_SCALE };
  const columns = Math.ceil(Math.sqrt(count));
  const rows = Math.ceil(count / columns);
  const spacing = (0.92 * CELL) / columns;
  return {
    x: x + ((index % columns) - (columns - 1) / 2) * spacing,
    y: y + (Math.floor(index / columns) - (rows - 1) / 2) * spacing + (rows < columns ? 2 * OFFSET : 0),
    scale: 1.14 / columns,
  };
}
