import { line, mirrored, oval, pen, shape } from "../svg.js";
import { DARK, THEMES, WHITE } from "../themes.js";

/** What faces are drawn with. One drawing serves for colour and for ink, by a change of brush. */
export interface Brush {
  /** An outlined shape. */
  solid(d: string, colour: string): string;
  /** A shape with no outline, unless ink needs one to show it. */
  patch(d: string, colour: string): string;
  stroke(d: string): string;
  /** A pair of eyes, `apart` from the middle. */
  eyes(apart: number, y: number, size?: number): string;
  cheeks(apart: number, y: number): string;
}

export function brushFor(ink: boolean): Brush {
  const { paint, edge } = THEMES[ink ? "ink" : "light"];
  const dark = paint(DARK);
  return {
    solid: (d, colour) => shape(d, paint(colour), pen(dark, 2.2)),
    patch: (d, colour) => shape(d, paint(colour), pen(edge, 1.2)),
    stroke: (d) => line(d, dark, 2.2),
    eyes: (apart, y, size = 4.2) =>
      [-apart, apart]
        .map(
          (x) =>
            shape(oval(x, y, size, size * 1.12), dark) + shape(oval(x + size / 3, y - size / 2.5, size / 3), WHITE),
        )
        .join(""),
    cheeks: (apart, y) => (ink ? "" : mirrored(shape(oval(apart, y, 4.5, 3.2), "#ff8fa0"))),
  };
}
