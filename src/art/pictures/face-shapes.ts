import { line, mirrored, oval, shape, strokeStyle } from "../svg.js";
import { DARK, THEMES, WHITE } from "../themes.js";

/** The shapes that faces are made of. There is a set for colour and one for ink, so each face is defined once. */
export interface FaceShapes {
  /** An outlined shape. */
  solid(d: string, colour: string): string;
  /** A shape with no outline, unless ink needs one to show it. */
  patch(d: string, colour: string): string;
  stroke(d: string): string;
  /** A pair of eyes, each `apart` from the middle. */
  eyes(apart: number, y: number, size?: number): string;
  cheeks(apart: number, y: number): string;
}

export function faceShapes(isInk: boolean): FaceShapes {
  const { fill, outline } = THEMES[isInk ? "ink" : "light"];
  const dark = fill(DARK);
  return {
    solid: (d, colour) => shape(d, fill(colour), strokeStyle(dark, 2.2)),
    patch: (d, colour) => shape(d, fill(colour), strokeStyle(outline, 1.2)),
    stroke: (d) => line(d, dark, 2.2),
    eyes: (apart, y, size = 4.2) =>
      [-apart, apart]
        .map(
          (x) =>
            shape(oval(x, y, size, size * 1.12), dark) + shape(oval(x + size / 3, y - size / 2.5, size / 3), WHITE),
        )
        .join(""),
    cheeks: (apart, y) => (isInk ? "" : mirrored(shape(oval(apart, y, 4.5, 3.2), "#ff8fa0"))),
  };
}
