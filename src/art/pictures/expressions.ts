// Each expression is drawn once, and fits every face: a face says only where its eyes and its mouth are.

import { drawAt, line, oval, shape, star, strokeStyle } from "../svg.js";
import { DARK, GOLD, WHITE } from "../themes.js";
import type { Expression } from "./face-shapes.js";

const TONGUE = "#ff7d98";
const LIP = strokeStyle(DARK, 1.8);

const closedEye: Expression["eye"] = (x, y, size, colour) => {
  const reach = size + 1.6;
  return line(`M${x - reach} ${y + reach / 3}q${reach} ${-1.8 * reach} ${2 * reach} 0`, colour, 3.2);
};

const wideEye: Expression["eye"] = (x, y, size) =>
  shape(oval(x, y - 1, size + 3, size + 4), WHITE, LIP) +
  shape(oval(x, y - 0.5, 0.85 * size), DARK) +
  shape(oval(x + size / 3, y - size / 2.2, size / 3.5), WHITE);

const starEye: Expression["eye"] = (x, y, size) => shape(star(x, y, size + 4.8), GOLD, LIP);

/** A mouth that is drawn 20 units wide, hanging from the origin, and then put in its place. */
function mouthOf(...shapes: readonly string[]): Expression["mouth"] {
  return (x, y, width) => drawAt({ x, y }, `scale(${width / 20})`, ...shapes);
}

const laugh = mouthOf(
  shape("M-10 0Q0 3 10 0C9 15-9 15-10 0z", DARK, LIP),
  shape("M-5.5 8.5Q0 4 5.5 8.5Q0 13.5-5.5 8.5z", TONGUE),
);
const gasp = mouthOf(shape(oval(0, 6, 5, 6), DARK, LIP), shape(oval(0, 9, 3, 2.2), TONGUE));

export const EXPRESSIONS = {
  delighted: { eye: closedEye, mouth: laugh },
  surprised: { eye: wideEye, mouth: gasp },
  winking: { eye: (x, y, size, colour) => (x < 0 ? closedEye(x, y, size, colour) : undefined), mouth: laugh },
  starry: { eye: starEye, mouth: laugh },
} satisfies Readonly<Record<string, Expression>>;
