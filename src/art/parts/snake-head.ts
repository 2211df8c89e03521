import type { Jump } from "../../engine/data/board-data.js";
import type { Geometry } from "../geometry.js";
import { drawAt, line, oval, type Point, shape, strokeStyle } from "../svg.js";
import { DARK, type Theme, WHITE } from "../themes.js";
import { type NonEmpty, pickForJump, SALTS } from "../variation.js";

/** The face sits low and right in its square, clear of the number. */
const OFFSET: Point = { x: 3, y: 8 };
const HEAD_OUTLINE = "M-23 0C-26-26-3-28 1-18C7-28 20-22 19-9C37-7 37 13 19 19C0 26-21 20-23 0z";
const TONGUE = "M16 11q4 12 14 12l8-2m-8 2 4 7";
const TONGUE_RED = "#f0325a";
const EXPRESSIONS: NonEmpty<string> = ["smiling", "laughing", "winking", "smiling", "laughing", "sly"];

/** A face in three-quarter view, which always stays upright, and looks away from the body. */
export function drawSnakeHead(jump: Jump, geometry: Geometry, theme: Theme): string {
  const [centreLine, scale] = [geometry.centreLine(jump), geometry.scaleOf(jump)];
  const [body, marks, outline] = pickForJump(theme.snakeColours, jump, SALTS.snakeColours);
  const expression = pickForJump(EXPRESSIONS, jump, SALTS.expression);
  const dark = theme.fill(DARK);
  const head = centreLine.at(0);
  // A head that lies to one side of its square looks inwards, to stay on the square.
  const toMiddle = Math.round(geometry.centre(jump.from).x - head.x);
  const facing = Math.sign(toMiddle) || (head.x < centreLine.at(20).x ? -1 : 1);
  const eye = (x: number, y: number, size: number): string =>
    shape(oval(x, y, size, size * 1.12), WHITE, strokeStyle(outline, 1.2)) +
    shape(oval(x + 1.4, y + 0.6, size * 0.62, size * 0.72), dark) +
    shape(oval(x + 3, y - 2, 1.9), WHITE) +
    (expression === "sly"
      ? shape(`M${x - size} ${y - 3}c2-9 ${2 * size - 2}-9 ${2 * size} 0z`, body, strokeStyle(outline, 1.6))
      : "");
  return drawAt(
    geometry.besideLabel(jump.from) ? head : { x: head.x + OFFSET.x * scale, y: head.y + OFFSET.y * scale },
    `scale(${facing * scale} ${scale})`,
    shape(HEAD_OUTLINE, body, strokeStyle(outline, 2.8)),
    shape(oval(-14, 6, 5, 4), marks, { opacity: 0.75 }),
    shape(oval(20, -1, 1.4) + oval(26, -2, 1.3), outline),
    expression === "winking" ? line("M5-11q5-7 10-1", dark, 2.8) : eye(9.5, -13, 7),
    eye(-8, -11, 8.4),
    expression === "laughing" ? shape("M-6 5q16 6 33 1C20 21-2 21-6 5z", dark) : line("M-6 6q13 12 35 2", dark, 2.6),
    line(TONGUE, theme.isInk ? WHITE : outline, 5.4),
    line(TONGUE, theme.isInk ? dark : TONGUE_RED, 3.4),
  );
}
