import { Grid } from "../engine/board/grid.js";
import { LaddersError } from "../engine/common/errors.js";
import { isWhole, quote } from "../engine/common/unchecked.js";
import { type BoardData, type Jump, jumpKind } from "../engine/data/board-data.js";
import { Curve, wave } from "./curve.js";
import { drawableLabels } from "./labels/fit.js";
import { assignLanes, type Lane } from "./lanes.js";
import type { Scene, SceneWay } from "./scene.js";
import { shifted } from "./segment.js";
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
/** A snake in a lane has room for only this part of its usual sway. */
const SWAY_IN_LANE = 0.3;
/** A label fills the lower part of its square, so whatever else is there is drawn smaller, at the top right. */
const BESIDE_LABEL = { x: 21, y: -28, scale: 0.68 };
/** There a jump's end has room for only this part of its lane's offset. */
const LANE_BESIDE_LABEL = 0.35;

/** Where something is drawn, and at what scale. */
export interface Spot extends Point {
  readonly scale: number;
}

/** Where things are in a board's drawing, whose viewBox is `0 0 width height`. */
export interface Geometry {
  readonly width: number;
  readonly height: number;
  readonly grid: Grid;
  /** Where the start strip begins. */
  readonly stripTop: number;
  /** How much of the start strip its sign takes. */
  readonly signWidth: number;
  /** The jumps that can be drawn, which leaves out those that a draft has misplaced. */
  readonly jumps: readonly Jump[];
  /** Whether a piece climbs the way up in pulls. Along a path that the scene gives, it glides. */
  readonly hasRungs: boolean;
  /** The middle of a square. */
  centre(square: number): Point;
  /** Where a square's badge, trophy or snake's head goes to leave room for its label, if it has one. */
  besideLabel(square: number): Spot | undefined;
  /** Where a piece stands while it is off the board: the `index`th of `count` places on the start strip. */
  waitingPlace(index: number, count: number): Point;
  /** The centre line of a snake or a ladder, from the jump's start to its end. */
  centreLine(jump: Jump): Curve;
  /** 1, or less for a jump that is drawn narrower to fit beside others, or beside a label. */
  scaleOf(jump: Jump): number;
  /** Evenly spaced points along the centre line. */
  path(jump: Jump): readonly Point[];
  /** The square under a point, if any. */
  squareAt(point: Point): number | undefined;
}

export function wayOf(scene: Scene, jump: Jump): SceneWay {
  return jumpKind(jump) === "ladder" ? scene.up : scene.down;
}

/** Only the jumps' lines depend on the scene. */
export function geometryOf(board: BoardData, scene?: Scene): Geometry {
  const grid = new Grid(board.size, board.columns);
  const width = grid.columns * CELL + 2 * MARGIN;
  const stripTop = MARGIN + grid.rows * CELL;
  const signWidth = grid.columns > 4 ? 1.5 * CELL : CELL;

  const centre = (square: number): Point => {
    const { row, column } = grid.cellOf(square);
    return { x: MARGIN + (column + 0.5) * CELL, y: stripTop - (row + 0.5) * CELL };
  };

  const labelled = new Set(drawableLabels(board).map(({ at }) => at));
  const besideLabel = (square: number): Spot | undefined => {
    if (!labelled.has(square)) return undefined;
    const { x, y } = centre(square);
    return { ...BESIDE_LABEL, x: x + BESIDE_LABEL.x, y: y + BESIDE_LABEL.y };
  };
  const endOn = (square: number): Point => besideLabel(square) ?? centre(square);
  const clearOfLabel = (square: number, end: Point): Point => {
    const spot = besideLabel(square);
    return spot ? { x: spot.x + (end.x - spot.x) * LANE_BESIDE_LABEL, y: spot.y } : end;
  };

  const jumps = board.jumps.filter(
    ({ from, to }) => isWhole(from, 1, grid.size) && isWhole(to, 1, grid.size) && from !== to,
  );
  let lanes: ReturnType<typeof assignLanes> | undefined;
  const laneOf = (jump: Jump): Lane | undefined => {
    lanes ??= assignLanes(jumps, endOn);
    return lanes(jump);
  };

  const centreLine = (jump: Jump): Curve => {
    const lane = laneOf(jump);
    const inLane = shifted([endOn(jump.from), endOn(jump.to)], lane?.aside ?? 0);
    const [from, to] = [clearOfLabel(jump.from, inLane[0]), clearOfLabel(jump.to, inLane[1])];
    // A slanting snake first bends downwards, so that its neck hangs from its head.
    const side = Math.sign(to.x - from.x) || pickForJump([1, -1], jump, SALTS.side);
    const sway = lane ? SWAY_IN_LANE * lane.scale : pickForJump([1, 0.9, 0.75], jump, SALTS.sway);
    const bend = side * sway;
    const own = scene && wayOf(scene, jump).path?.({ from: { x: from.x, y: from.y }, to: { x: to.x, y: to.y }, bend });
    if (own !== undefined) return new Curve(checkedPath(own));
    return new Curve(jumpKind(jump) === "ladder" ? [from, to] : wave(from, to, bend));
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
    jumps,
    hasRungs: !scene?.up.path,
    centre,
    besideLabel,
    centreLine,
    scaleOf: (jump) => Math.min(laneOf(jump)?.scale ?? 1, (besideLabel(jump.from) ?? besideLabel(jump.to))?.scale ?? 1),
    waitingPlace,
    path: (jump) => centreLine(jump).points,
    squareAt: ({ x, y }) =>
      grid.squareAt({ row: Math.floor((stripTop - y) / CELL), column: Math.floor((x - MARGIN) / CELL) }),
  };
}

function checkedPath(points: readonly Point[]): readonly Point[] {
  const isPoint = (point?: Point): boolean => Number.isFinite(point?.x) && Number.isFinite(point?.y);
  if (Array.isArray(points) && points.length > 1 && points.every(isPoint)) return points;
  throw new LaddersError("bad-kind", `A scene's path must return two or more points { x, y }; found ${quote(points)}.`);
}
