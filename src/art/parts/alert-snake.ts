import type { Jump } from "../../engine/data/board-data.js";
import { distance } from "../curve.js";
import { CELL, type Geometry, type Spot } from "../geometry.js";
import { drawAt, group, svg } from "../svg.js";
import { THEMES } from "../themes.js";
import { drawSnakeFace, drawTongue, placeOfHead } from "./snake-head.js";

/** How far a pupil can move and stay inside its eye. */
const GAZE = 2.8;
/** A little towards the tongue, so that this head, once it has grown, hides the tongue under it too. */
const NUDGE = 2;

/**
 * The head of a snake that has noticed a piece, as an `<svg>` one cell wide, and where to lay it over the board. It
 * watches a square, or with none it giggles. The part with the class `flicking` is for the view to animate.
 */
export function drawAlertSnake(
  jump: Jump,
  geometry: Geometry,
  watched: number | undefined,
): { readonly markup: string; readonly spot: Spot } {
  // A snake has the same colours on a dark board.
  const theme = THEMES.light;
  const { facing, ...spot } = placeOfHead(jump, geometry);
  const [from, to] = [geometry.centre(jump.from), geometry.centre(watched ?? jump.from)];
  const reach = GAZE / (distance(from, to) || 1);
  const gaze = { x: facing * reach * (to.x - from.x), y: reach * (to.y - from.y) };
  const head = drawAt(
    { x: CELL / 2 + facing * NUDGE, y: CELL / 2 + NUDGE },
    `scale(${facing} 1)`,
    drawSnakeFace(jump, theme, watched === undefined ? "giggling" : "laughing", gaze),
    group({ class: "flicking" }, drawTongue(jump, theme)),
  );
  return { markup: svg(CELL, CELL, head), spot };
}
