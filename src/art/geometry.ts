import { type BoardData, type Jump, jumpKind } from "../engine/board/board-data.js";
import { Grid } from "../engine/board/grid.js";
import { Curve, winding } from "./curve.js";
import type { Point } from "./svg.js";
import { pick, SALTS } from "./variation.js";

export type { Point };

/** The side of a square, in drawing units. */
export const CELL = 100;
/** The frame's width. */
export const MARGIN = 13;
/** The height of the start strip, under the bottom row. */
export const STRIP = 78;
/** From one waiting piece to the next, while there is room. */
const QUEUE_GAP = 74;

/** Where things are in a board's drawing, whose viewBox is `0 0 width height`. */
export interface Geometry {
  readonly width: number;
  readonly height: number;
  /** The middle of a square. */
  centre(square: number): Point;
  /** Where a piece stands while it is off the board: the `index`th of `count` places on the start strip. */
  waitingPlace(index: number, count: number): Point;
  /** Evenly spaced points along the snake's body or the ladder, from the jump's start to its end. */
  path(jump: Jump): readonly Point[];
  /** The square under a point, if any. */
  squareAt(point: Point): number | undefined;
}

/** The geometry, and what else the drawing needs to know. */
export interface Layout extends Geometry {
  readonly grid: Grid;
  /** Where the start strip begins. */
  readonly stripTop: number;
  /** How much of the start strip its sign takes. */
  readonly signWidth: number;
  spine(jump: Jump): Curve;
}

export function geometryOf(board: BoardData): Geometry {
  return layoutOf(board);
}

export function layoutOf(board: BoardData): Layout {
  const grid = new Grid(board.size, board.columns);
  const width = grid.columns * CELL + 2 * MARGIN;
  const stripTop = MARGIN + grid.rows * CELL;
  const signWidth = grid.columns > 4 ? 1.5 * CELL : CELL;

  const centre = (square: number): Point => {
    const { row, column } = grid.cellOf(square);
    return { x: MARGIN + (column + 0.5) * CELL, y: stripTop - (row + 0.5) * CELL };
  };

  const spine = (jump: Jump): Curve => {
    const [from, to] = [centre(jump.from), centre(jump.to)];
    if (jumpKind(jump) === "ladder") return new Curve([from, to]);
    // A slanting snake first bends downwards, so that its neck hangs from its head.
    const side = Math.sign(to.x - from.x) || pick([1, -1], jump, SALTS.side);
    return winding(from, to, side * pick([1, 0.9, 0.75], jump, SALTS.sway));
  };

  const waitingPlace = (index: number, count: number): Point => {
    const last = width - MARGIN - QUEUE_GAP / 2;
    const first = MARGIN + QUEUE_GAP / 2 + (grid.columns > 1 ? signWidth + 4 : 0);
    const gap = Math.min(QUEUE_GAP, (last - first) / Math.max(1, count - 1));
    return { x: first + index * gap, y: stripTop + STRIP / 2 };
  };

  return {
    grid,
    width,
    height: stripTop + STRIP + MARGIN,
    stripTop,
    signWidth,
    centre,
    spine,
    waitingPlace,
    path: (jump) => spine(jump).points,
    squareAt: ({ x, y }) =>
      grid.squareAt({ row: Math.floor((stripTop - y) / CELL), column: Math.floor((x - MARGIN) / CELL) }),
  };
}
