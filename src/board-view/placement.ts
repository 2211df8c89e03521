// Where pieces stand, and the routes that they take. Lengths are in the drawing's units.

import { CELL, type Geometry, type Point } from "../art/index.js";
import type { Jump } from "../engine/data/board-data.js";
import type { Motion } from "./timeline.js";

/** Where a piece's middle is, and its width in cells. */
export interface Placement extends Point {
  readonly square: number;
  readonly scale: number;
}

export interface Waypoint extends Omit<Placement, "square"> {
  /** In degrees, clockwise. */
  readonly tilt?: number;
}

/** The scale of a piece that has a square to itself. */
export const FULL_SCALE = 0.74;
const SMALLEST_OWN_SCALE = 0.55;
/** Pieces sit a little low and to the right, clear of the square's number. */
const OFFSET = 0.07 * CELL;
/** A climb is a few pulls, each about two rungs long. More would be too quick to see. */
const PULLS = { length: 0.54 * CELL, fewest: 3, most: 8, tilt: 11 };
/** How far a sliding piece leans where the snake lies level. */
const SLIDE_TILT = 28;

/** Gives each seat's piece a place of its own, however many share a square. */
export function placePieces(squares: readonly number[], geometry: Geometry): Placement[] {
  return squares.map((square, seat) => {
    if (square === 0) return { square, ...onStartStrip(seat, squares.length, geometry) };
    const count = squares.filter((other) => other === square).length;
    const index = squares.slice(0, seat).filter((other) => other === square).length;
    return { square, ...onSquare(geometry.centre(square), index, count) };
  });
}

/** Keeps the viewer's piece large enough to find in a crowd. Several on one square stay small, so as not to overlap. */
export function withOwnEnlarged(placements: readonly Placement[], isOwn: (seat: number) => boolean): Placement[] {
  return placements.map((placement, seat) => {
    const isOnlyOwn =
      isOwn(seat) && placements.filter(({ square }, other) => square === placement.square && isOwn(other)).length === 1;
    return isOnlyOwn ? { ...placement, scale: Math.max(placement.scale, SMALLEST_OWN_SCALE) } : placement;
  });
}

/** Each seat has a fixed place on the strip, so that the others stay put when one leaves. */
function onStartStrip(seat: number, seats: number, geometry: Geometry): Waypoint {
  const gap = Math.abs(geometry.waitingPlace(1, seats).x - geometry.waitingPlace(0, seats).x) / CELL;
  return { ...geometry.waitingPlace(seat, seats), scale: Math.max(0.3, Math.min(0.66, seats > 1 ? 1.2 * gap : 1)) };
}

/** The `index`th of `count` pieces on a square. Several shrink into a grid. */
function onSquare({ x, y }: Point, index: number, count: number): Waypoint {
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

/** The points that a piece passes through, not counting `start` and `end`. */
export function routeBetween(start: Placement, end: Placement, style: Motion["style"], geometry: Geometry): Waypoint[] {
  if (style === "shake") return [1, -1, 1, -1, 0.5].map((side) => ({ ...end, x: end.x + side * 0.12 * CELL }));
  const jump = { from: start.square, to: end.square };
  if (style === "climb") return upLadder(jump, geometry);
  if (style === "slide") return downSnake(jump, geometry);
  const height = (style === "step" ? 0.34 : 0.9) * CELL;
  return [0.2, 0.4, 0.6, 0.8].map((progress) => {
    const lift = 4 * progress * (1 - progress);
    return {
      x: start.x + progress * (end.x - start.x),
      y: start.y + progress * (end.y - start.y) - lift * height,
      scale: FULL_SCALE + 0.16 * lift,
    };
  });
}

/** Where each pull ends. The piece leans left and right by turns, as if hand over hand. */
function upLadder(ladder: Jump, geometry: Geometry): Waypoint[] {
  const line = geometry.centreLine(ladder);
  const pulls = Math.min(PULLS.most, Math.max(PULLS.fewest, Math.round(line.length / PULLS.length)));
  return Array.from({ length: pulls + 1 }, (_, pull) => ({
    ...line.at((line.length * pull) / pulls),
    scale: FULL_SCALE,
    tilt: pull % pulls === 0 ? 0 : PULLS.tilt * (-1) ** pull,
  }));
}

/** The piece leans back in each bend, as a child does on a slide. */
function downSnake(snake: Jump, geometry: Geometry): Waypoint[] {
  return geometry.path(snake).map((point, index, path) => {
    const next = path[index + 1] ?? point;
    const sideways = Math.sin(Math.atan2(next.x - point.x, next.y - point.y));
    return { ...point, scale: FULL_SCALE, tilt: Math.round(-SLIDE_TILT * sideways) };
  });
}

/** For an element that is one cell wide. Percentages of its own width hold whatever the board's size on screen. */
export function transformFor({ x, y, scale, tilt = 0 }: Waypoint): string {
  return `translate(${(100 * x) / CELL - 50}%, ${(100 * y) / CELL - 50}%) scale(${scale}) rotate(${tilt}deg)`;
}
