// The routes that pieces take. Lengths are in the drawing's units.

import { CELL, type Geometry } from "../art/index.js";
import { FULL_SCALE, type Placement } from "../art/placement.js";
import type { Jump } from "../engine/data/board-data.js";
import type { Motion } from "./timeline.js";

export interface Waypoint extends Omit<Placement, "square"> {
  /** In degrees, clockwise. */
  readonly tilt?: number;
}

const SMALLEST_OWN_SCALE = 0.55;
/** A climb is a few pulls, each about two rungs long. More would be too quick to see. */
const PULLS = { length: 0.54 * CELL, fewest: 3, most: 8, tilt: 11 };
/** How far a sliding piece leans where the snake lies level. */
const SLIDE_TILT = 28;

/** Keeps the viewer's piece large enough to find in a crowd. Several on one square stay small, so as not to overlap. */
export function withOwnEnlarged(placements: readonly Placement[], isOwn: (seat: number) => boolean): Placement[] {
  return placements.map((placement, seat) => {
    const isOnlyOwn =
      isOwn(seat) && placements.filter(({ square }, other) => square === placement.square && isOwn(other)).length === 1;
    return isOnlyOwn ? { ...placement, scale: Math.max(placement.scale, SMALLEST_OWN_SCALE) } : placement;
  });
}

/** The points that a piece passes through, not counting `start` and `end`. */
export function routeBetween(start: Placement, end: Placement, style: Motion["style"], geometry: Geometry): Waypoint[] {
  if (style === "shake") return [1, -1, 1, -1, 0.5].map((side) => ({ ...end, x: end.x + side * 0.12 * CELL }));
  const jump = { from: start.square, to: end.square };
  if (style === "climb") return geometry.hasRungs ? upLadder(jump, geometry) : glide(jump, geometry);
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

function glide(jump: Jump, geometry: Geometry): Waypoint[] {
  return geometry.path(jump).map((point) => ({ ...point, scale: FULL_SCALE }));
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
