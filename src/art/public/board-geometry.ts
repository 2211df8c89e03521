import { Board } from "../../engine/board/board.js";
import { LaddersError } from "../../engine/common/errors.js";
import { isWhole, quote } from "../../engine/common/unchecked.js";
import type { BoardData } from "../../engine/data/board-data.js";
import { checkedOptions } from "../../engine/validation/options.js";
import { checkedScene } from "../checks.js";
import { CELL, geometryOf, MARGIN, START_STRIP_HEIGHT } from "../geometry.js";
import type { Scene } from "../scene.js";
import type { Box, Point } from "../svg.js";

/** Where things are in a board's drawing, whose viewBox is `0 0 width height`. A square is 100 wide. */
export interface BoardGeometry {
  readonly width: number;
  readonly height: number;
  /** Square 0 is the strip under the board on which pieces wait. */
  box(square: number): Box;
  centre(square: number): Point;
  /** The square under a point, from 1, if there is one. */
  squareAt(point: Point): number | undefined;
  /** Evenly spaced points along the jump that starts on a square, or undefined if none does. */
  jumpPath(from: number): readonly Point[] | undefined;
}

/** For drawing over `renderBoard`'s picture, or in its place. Only the jumps' paths depend on the scene. */
export function boardGeometry(board: BoardData, options: { readonly scene?: Scene | undefined } = {}): BoardGeometry {
  const { scene } = checkedOptions(options, ["scene"]);
  const geometry = geometryOf(Board.from(board), checkedScene(scene));
  const { width, height, grid, stripTop } = geometry;
  const jumps = new Map(geometry.jumps.map((jump) => [jump.from, jump]));

  const checked = (square: number): number => {
    if (isWhole(square, 0, grid.size)) return square;
    throw new LaddersError(
      "out-of-range",
      `A square is a whole number from 0 to ${grid.size}; found ${quote(square)}.`,
    );
  };
  const box = (square: number): Box => {
    if (checked(square) === 0) return { x: MARGIN, y: stripTop, width: width - 2 * MARGIN, height: START_STRIP_HEIGHT };
    const { x, y } = geometry.centre(square);
    return { x: x - CELL / 2, y: y - CELL / 2, width: CELL, height: CELL };
  };

  return {
    width,
    height,
    box,
    centre(square) {
      const { x, y, width, height } = box(square);
      return { x: x + width / 2, y: y + height / 2 };
    },
    squareAt: geometry.squareAt,
    jumpPath(from) {
      const jump = jumps.get(checked(from));
      return jump && geometry.path(jump);
    },
  };
}
