// On paper no piece shows the way, so a tangled board needs help to be followed.

import type { Jump } from "../../engine/board/board-data.js";
import { distance } from "../curve.js";
import { CELL, type Layout } from "../geometry.js";
import { element, group, pen, placed, text } from "../svg.js";
import type { Theme } from "../themes.js";
import { FONT, LETTER_WIDTH } from "./labels.js";

/** Tangles, as cells of jump for each square of the board. The classic board has about 0.6. */
export const NEEDS_SIGNPOSTS = 0.5;
export const HIDES_THE_GRID = 0.9;

const SIZE = 20;
const HEIGHT = 24;
/** On the square's lower edge, under a snake's chin. */
const DROP = 47;

export function tangleOf(jumps: readonly Jump[], { centre, grid }: Layout): number {
  const lengths = jumps.map(({ from, to }) => distance(centre(from), centre(to)));
  return lengths.reduce((sum, length) => sum + length, 0) / CELL / grid.size;
}

/** A tag on each jump's first square that says where it leads. */
export function drawSignposts(
  jumps: readonly Jump[],
  { centre }: Layout,
  theme: Theme,
  wordsFor: (to: number) => string,
): string {
  const tags = jumps.map(({ from, to }) => {
    const words = wordsFor(to);
    const width = LETTER_WIDTH * SIZE * words.length + 8;
    const tag = element("rect", {
      x: -width / 2,
      y: DROP - HEIGHT + 5,
      width,
      height: HEIGHT,
      rx: HEIGHT / 2,
      fill: theme.halo,
      ...pen(theme.words, 1.5),
    });
    return placed(centre(from), "", tag, text(words, { y: DROP }));
  });
  return group({ ...FONT, fill: theme.words, "font-size": SIZE, "text-anchor": "middle" }, tags.join(""));
}
