import { Grid } from "../engine/board/grid.js";
import { type BoardData, type Jump, jumpKind } from "../engine/data/board-data.js";
import { Curve, wavyCurve } from "./curve.js";
import type { Point } from "./svg.js";
import { pickForJump, SALTS } from "./variation.js";

export type { Point };

/** The side of a square, in drawing units. */
export const CELL = 100;
/** The frame's width. */
export const MARGIN = 13;
/** The height of the start strip, under the bottom row. */
export const START_STRIP_HEIGHT = 78;
/** From one waiting piece to the next, while there is room. */
const WAITING_GAP = 74;

/** Where things are in a board's drawing, whose viewBox is `0 0 width height`. */
export interface Geometry {
  readonly width: number;
  readonly height: number;
  readonly grid: Grid;
  /** Where the start strip begins. */
  readonly stripTop: number;
  /** How much of the start strip its sign takes. */
  readonly signWidth: number;
  /** The middle of a square. */
  centre(square: number): Point;
  /** Where a piece stands while it is off the board: the `index`th of `count` places on the start strip. */
  waitingPlace(index: number, count: number): Point;
  /** The centre line of a snake or a ladder, from the jump's start to its end. */
  centreLine(jump: Jump): Curve;
  /** Evenly spaced points along that line. */
  path(jump: Jump): readonly Point[];
  /** The square under a point, if any. */
  squareAt(point: Point): number | undefined;
}

export function geometryOf(board: BoardData): Geometry {
  const grid = new Grid(board.size, board.columns);
  const width = grid.columns * CELL + 2 * MARGIN;
  const stripTop = MARGIN + grid.rows * CELL;
  const signWidth = grid.columns > 4 ? 1.5 * CELL : CELL;

  const centre = (square: number): Point => {
    const { row, column } = grid.cellOf(square);
    return { x: MARGIN + (column + 0.5) * CELL, y: stripTop - (row + 0.5) * CELL };
  };

  const centreLine = (jump: Jump): Curve => {
    const [from, to] = [centre(jump.from), centre(jump.to)];
    if (jumpKind(jump) === "ladder") return new Curve([from, to]);
    // A slanting snake first bends downwards, so that its neck hangs from its head.
    const side = Math.sign(to.x - from.x) || pickForJump([1, -1], jump, SALTS.side);
    return wavyCurve(from, to, side * pickForJump([1, 0.9, 0.75], jump, SALTS.sway));
  };

  const waitingPlace = (index: number, count: number): Point => {
    const last = width - MARGIN - WAITING_GAP / 2;
    const first = MARGIN + WAITING_GAP / 2 + (grid.columns > 1 ? signWidth + 4 : 0);
    const gap = Math.min(WAITING_GAP, (last - first) / Math.max(1, count - 1));
    return { x: first + index * gap, y: stripTop + START_STRIP_HEIGHT / 2 };
  };

  return {
    grid,
    width,
    height: stripTop + START_STRIP_HEIGHT + MARGIN,
    stripTop,
    signWidth,
    centre,
    centreLine,
    waitingPlace,
    path: (jump) => centreLine(jump).points,
    squareAt: ({ x, y }) =>
      grid.squareAt({ row: Math.floor((stripTop - y) / CELL), column: Math.floor((x - MARGIN) / CELL) }),
  };
}
