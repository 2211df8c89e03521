import type { Jump } from "../../engine/data/board-data.js";
import type { Geometry, Spot } from "../geometry.js";
import { drawAt, line, oval, type Point, shape, strokeStyle } from "../svg.js";
import { DARK, type Theme, WHITE } from "../themes.js";
import { type NonEmpty, pickForJump, SALTS } from "../variation.js";

/** The face sits low and right in its square, clear of the number. */
const OFFSET: Point = { x: 3, y: 8 };
const HEAD_OUTLINE = "M-23 0C-26-26-3-28 1-18C7-28 20-22 19-9C37-7 37 13 19 19C0 26-21 20-23 0z";
const TONGUE = "M16 11q4 12 14 12l8-2m-8 2 4 7";
const TONGUE_RED = "#f0325a";
const MOODS: NonEmpty<Mood> = ["smiling", "laughing", "winking", "smiling", "laughing", "sly"];
const AHEAD: Point = { x: 1.4, y: 0.6 };

type Mood = "smiling" | "laughing" | "winking" | "sly" | "giggling";

/** A face in three-quarter view, which always stays upright, and looks away from the body. */
export function drawSnakeHead(jump: Jump, geometry: Geometry, theme: Theme): string {
  const { facing, scale, ...at } = placeOfHead(jump, geometry);
  const face = drawSnakeFace(jump, theme, pickForJump(MOODS, jump, SALTS.expression));
  return drawAt(at, `scale(${facing * scale} ${scale})`, face, drawTongue(jump, theme));
}

/** `facing` is 1 for a head that looks to the right, and -1 for one that looks to the left. */
export function placeOfHead(jump: Jump, geometry: Geometry): Spot & { readonly facing: number } {
  const [centreLine, scale] = [geometry.centreLine(jump), geometry.scaleOf(jump)];
  const head = centreLine.at(0);
  // A head that lies to one side of its square looks inwards, to stay on the square.
  const toMiddle = Math.round(geometry.centre(jump.from).x - head.x);
  const facing = Math.sign(toMiddle) || (head.x < centreLine.at(20).x ? -1 : 1);
  const at = geometry.besideLabel(jump.from) ? head : { x: head.x + OFFSET.x * scale, y: head.y + OFFSET.y * scale };
  return { ...at, scale, facing };
}

/** Around the origin, facing right. `gaze` is the way from the middle of an eye to its pupil. */
export function drawSnakeFace(jump: Jump, theme: Theme, mood: Mood, gaze: Point = AHEAD): string {
  const [body, marks, outline] = pickForJump(theme.snakeColours, jump, SALTS.snakeColours);
  const dark = theme.fill(DARK);
  const isGiggling = mood === "giggling";
  const eye = (x: number, y: number, size: number): string =>
    shape(oval(x, y, size, size * 1.12), WHITE, strokeStyle(outline, 1.2)) +
    shape(oval(x + gaze.x, y + gaze.y, size * 0.62, size * 0.72), dark) +
    shape(oval(x + gaze.x + 1.6, y + gaze.y - 2.6, 1.9), WHITE) +
    (mood === "sly"
      ? shape(`M${x - size} ${y - 3}c2-9 ${2 * size - 2}-9 ${2 * size} 0z`, body, strokeStyle(outline, 1.6))
      : "");
  return [
    shape(HEAD_OUTLINE, body, strokeStyle(outline, 2.8)),
    shape(oval(-14, 6, 5, 4), marks, { opacity: 0.75 }),
    shape(oval(20, -1, 1.4) + oval(26, -2, 1.3), outline),
    mood === "winking" || isGiggling ? line("M5-11q5-7 10-1", dark, 2.8) : eye(9.5, -13, 7),
    isGiggling ? line("M-15-9q6-9 13-1", dark, 2.8) : eye(-8, -11, 8.4),
    mood === "laughing" || isGiggling
      ? shape("M-6 5q16 6 33 1C20 21-2 21-6 5z", dark)
      : line("M-6 6q13 12 35 2", dark, 2.6),
  ].join("");
}

export function drawTongue(jump: Jump, theme: Theme): string {
  const [, , outline] = pickForJump(theme.snakeColours, jump, SALTS.snakeColours);
  return (
    line(TONGUE, theme.isInk ? WHITE : outline, 5.4) + line(TONGUE, theme.isInk ? theme.fill(DARK) : TONGUE_RED, 3.4)
  );
}
