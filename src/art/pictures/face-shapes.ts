import { line, mirrored, oval, shape, strokeStyle } from "../svg.js";
import { DARK, THEMES, WHITE } from "../themes.js";

/** What takes the place of a calm face's eyes and mouth. */
export interface Expression {
  /** `colour` shows against the fur around the eye. Undefined leaves this eye as it was. */
  eye(x: number, y: number, size: number, colour: string): string | undefined;
  /** The point is the middle of the upper lip. */
  mouth(x: number, y: number, width: number): string;
}

/** The shapes that faces are made of. There is a set for colour and one for ink, so each face is defined once. */
export interface FaceShapes {
  /** An outlined shape. */
  solid(d: string, colour: string): string;
  /** A shape with no outline, unless ink needs one to show it. */
  patch(d: string, colour: string): string;
  stroke(d: string): string;
  /** A pair of eyes, each `apart` from the middle. */
  eyes(apart: number, y: number, size?: number): string;
  /** One eye of a face's own design, which is `calm` until an expression changes it. */
  eye(x: number, y: number, size: number, calm: string, colour?: string): string;
  /** The same for a mouth. Some faces show none while they are calm. */
  mouth(x: number, y: number, width: number, ...calm: readonly string[]): string;
  cheeks(apart: number, y: number): string;
  /** Whether it has no expression. Otherwise a low nose must make room for the mouth. */
  readonly isCalm: boolean;
}

export function faceShapes(isInk: boolean, expression?: Expression): FaceShapes {
  const { fill, outline } = THEMES[isInk ? "ink" : "light"];
  const dark = fill(DARK);
  const eye: FaceShapes["eye"] = (x, y, size, calm, colour = DARK) => expression?.eye(x, y, size, colour) ?? calm;
  const roundEye = (x: number, y: number, size: number): string =>
    shape(oval(x, y, size, size * 1.12), dark) + shape(oval(x + size / 3, y - size / 2.5, size / 3), WHITE);
  return {
    isCalm: !expression,
    solid: (d, colour) => shape(d, fill(colour), strokeStyle(dark, 2.2)),
    patch: (d, colour) => shape(d, fill(colour), strokeStyle(outline, 1.2)),
    stroke: (d) => line(d, dark, 2.2),
    eyes: (apart, y, size = 4.2) => [-apart, apart].map((x) => eye(x, y, size, roundEye(x, y, size))).join(""),
    eye,
    mouth: (x, y, width, ...calm) => expression?.mouth(x, y, width) ?? calm.join(""),
    cheeks: (apart, y) => (isInk ? "" : mirrored(shape(oval(apart, y, 4.5, 3.2), "#ff8fa0"))),
  };
}
