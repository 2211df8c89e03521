import { drawAt, oval, shape, strokeStyle, svg } from "../svg.js";
import { BLACK, WHITE } from "../themes.js";
import { type Expression, faceShapes } from "./face-shapes.js";
import { FACES } from "./faces.js";

/** What a player can choose as the face of their piece. */
export const PICTURES = [
  "fox",
  "owl",
  "frog",
  "panda",
  "pig",
  "lion",
  "whale",
  "rabbit",
  "cat",
  "penguin",
  "bee",
  "robot",
] as const;
export type Picture = (typeof PICTURES)[number];

/** All are mid-tones, because they also colour chart lines on both light and dark pages. */
const COLOURS: Readonly<Record<Picture, string>> = {
  fox: "#e8590c",
  owl: "#9c5be0",
  frog: "#2b9a3e",
  panda: "#e02d44",
  pig: "#e0509f",
  lion: "#b5820a",
  whale: "#168fd9",
  rabbit: "#0c998f",
  cat: "#a5674c",
  penguin: "#5668ee",
  bee: "#7d8f12",
  robot: "#6f7f94",
};

export function pictureColour(picture: Picture): string {
  return COLOURS[picture];
}

/** A whole `<svg viewBox="0 0 100 100">` element, as markup. Without an expression, the face is calm. */
export function drawPicture(picture: Picture, theme: "colour" | "ink" = "colour", expression?: Expression): string {
  const isInk = theme === "ink";
  const rim = shape(oval(0, 0, 49), WHITE, isInk ? strokeStyle(BLACK, 1.5) : strokeStyle("#33263a59", 1.5));
  const disc = isInk ? "" : shape(oval(0, 0, 44), COLOURS[picture]);
  return svg(100, 100, drawAt({ x: 50, y: 50 }, "", rim, disc, ...FACES[picture](faceShapes(isInk, expression))));
}
