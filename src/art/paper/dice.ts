// For those who have no dice: a die to fold, and a spinner for any number of sides.

import { drawAt, line, oval, type Point, polyline, shape, strokeStyle, text, times } from "../svg.js";
import { THEMES, type Theme, type ThemeName } from "../themes.js";
import { cycle } from "../variation.js";
import { drawLines, drawTitle, GAP, LINE_HEIGHT, PAGE, paper, TITLE_HEIGHT, WIDTH, wrapText, writing } from "./page.js";

export interface DicePageOptions {
  readonly theme: ThemeName;
  readonly title: string;
  /** How to make it and use it, a sentence each. */
  readonly instructions: readonly string[];
}

export const MOST_DICE_ON_A_PAGE = 2;
/** The side of a face, when the page holds one die and when it holds two. */
const SIDE = { alone: 400, paired: 290 };
/** Opposite faces add up to seven. */
const FACES = [
  { pips: 3, column: 1, row: 0 },
  ...[1, 2, 6, 5].map((pips, column) => ({ pips, column, row: 1 })),
  { pips: 4, column: 1, row: 2 },
];
/** For each number, the places of its pips on a grid of three by three, counted along the rows. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
/** The line to cut along, in faces, clockwise from the top face. Each slanting pair of steps is a tab to glue. */
const OUTLINE =
  "M1 0H2V1l.2-.2h.6l.2.2l.2-.2h.6l.2.2l.2.2v.6l-.2.2l-.2.2h-.6l-.2-.2l-.2.2h-.6l-.2-.2V3H1V2l-.2.2h-.6L0 2V1l.2-.2h.6L1 1z";
const FOLDS = "M0 1H4V2H0M1 1V2M2 1V2M3 1V2";
const SPINNER_RADIUS = 850;

/** A page with one or two six-sided dice to cut out and fold. */
export function drawDicePage(count: number, options: DicePageOptions): string {
  const side = count > 1 ? SIDE.paired : SIDE.alone;
  return page(options, (theme) =>
    times(Math.min(count, MOST_DICE_ON_A_PAGE), (index) =>
      drawAt({ x: -2.1 * side, y: index * 3.3 * side }, `scale(${side})`, drawNet(theme)),
    ),
  );
}

/** A page with a spinner of equal sectors, for a pencil and a paper clip. */
export function drawSpinnerPage(sides: number, options: DicePageOptions): string {
  const radius = SPINNER_RADIUS;
  const angle = 360 / sides;
  const fontSize = Math.min(280, (3.8 * radius) / sides);
  const edge = (side: number): Point => {
    const radians = (side * Math.PI) / sides;
    return { x: radius * Math.sin(radians), y: -radius * Math.cos(radians) };
  };
  const sector = `${polyline([{ x: 0, y: 0 }, edge(-1)])}A${radius} ${radius} 0 0 1 ${polyline([edge(1)]).slice(1)}z`;
  const middle = { x: 0, y: radius };
  return page(options, (theme) => [
    ...times(sides, (index) => {
      const face = index + 1;
      // Half of the numbers are upside down, where these two look alike.
      const underline = (face === 6 || face === 9) && { "text-decoration": "underline" };
      return drawAt(
        middle,
        `rotate(${(index * angle).toFixed(2)})`,
        shape(sector, cycle(theme.rows, index)[1], strokeStyle(theme.text, 4)),
        text(String(face), { y: 1.2 * fontSize - radius, "font-size": fontSize, ...underline }),
      );
    }),
    shape(oval(middle.x, middle.y, 14), theme.text),
  ]);
}

/** `draw` works from the middle of the top edge of the room under the instructions. */
function page({ theme: name, title, instructions }: DicePageOptions, draw: (theme: Theme) => string[]): string {
  const theme = THEMES[name];
  const lines = wrapText(instructions.join(" "), WIDTH);
  const top = TITLE_HEIGHT + lines.length * LINE_HEIGHT + 3 * GAP;
  const drawing = drawAt({ x: PAGE.width / 2, y: top }, "", ...draw(theme));
  return paper([writing(theme, drawTitle(title), drawLines(lines, TITLE_HEIGHT), drawing)], name);
}

/** A cube laid flat, with faces of side 1. */
function drawNet(theme: Theme): string {
  const faces = FACES.map(({ pips, column, row }) => {
    const dots = (PIPS[pips] ?? []).map((place) => oval(25 * (1 + (place % 3)), 25 * (1 + Math.floor(place / 3)), 9));
    return drawAt(
      { x: column, y: row },
      "scale(0.01)",
      shape("M0 0h100v100H0z", cycle(theme.rows, pips)[1]),
      shape(dots.join(""), theme.text),
    );
  });
  const folds = line(FOLDS, theme.text, 0.01, { "stroke-dasharray": "0.01 0.03" });
  return faces.join("") + folds + line(OUTLINE, theme.text, 0.01);
}
