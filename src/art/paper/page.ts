// What all printed pages share: their size, their title, and centred lines of text.

import { FONT, LETTER_WIDTH, scriptStyle } from "../parts/lettering.js";
import { drawAt, element, group, text } from "../svg.js";
import { THEMES, type Theme, type ThemeName, WHITE } from "../themes.js";

/** In tenths of a millimetre: what fits within the margins of both A4 and Letter. */
export const PAGE = { width: 1880, height: 2540 };
export const PAGE_MARGIN = 20;
export const WIDTH = PAGE.width - 2 * PAGE_MARGIN;
export const TITLE_HEIGHT = 140;
export const LINE_HEIGHT = 46;
export const GAP = 30;
const TITLE_SIZE = 96;
const LONGEST_TITLE = 70;
const TEXT_SIZE = 34;

/** One drawing of pages, each below the last. */
export function paper(pages: readonly string[], theme: ThemeName): string {
  const [width, height] = [PAGE.width, pages.length * PAGE.height];
  return element(
    "svg",
    {
      xmlns: "http://www.w3.org/2000/svg",
      viewBox: `0 0 ${width} ${height}`,
      width: `${width / 10}mm`,
      height: `${height / 10}mm`,
    },
    element("rect", { width, height, fill: theme === "dark" ? THEMES.dark.background : WHITE }),
    ...pages.map((page, index) => (index === 0 ? page : drawAt({ x: 0, y: index * PAGE.height }, "", page))),
  );
}

export function writing(theme: Theme, ...markup: readonly string[]): string {
  return group({ ...FONT, fill: theme.text, "text-anchor": "middle" }, ...markup);
}

export function drawTitle(title: string): string {
  const letters = [...title];
  const shown = letters.length > LONGEST_TITLE ? [...letters.slice(0, LONGEST_TITLE), "…"] : letters;
  // From U+2E80 on, as in Chinese, a character is about as wide as the font size.
  const widthInEms = shown.reduce((sum, letter) => sum + (letter > "\u2e7f" ? 1 : LETTER_WIDTH + 0.06), 0);
  return text(shown.join(""), {
    x: PAGE.width / 2,
    y: 0.72 * TITLE_HEIGHT,
    "font-size": Math.min(TITLE_SIZE, WIDTH / widthInEms),
    ...scriptStyle(title),
  });
}

export function drawLines(lines: readonly string[], top: number): string {
  const style = { "font-size": TEXT_SIZE, ...scriptStyle(lines.join(" ")) };
  return lines
    .map((row, index) => text(row, { x: PAGE.width / 2, y: top + (index + 0.8) * LINE_HEIGHT, ...style }))
    .join("");
}

export function wrapText(words: string, width: number): string[] {
  const letters = Math.floor(width / (TEXT_SIZE * 0.55));
  return words.match(new RegExp(`\\S.{0,${letters - 1}}(?= |$)`, "g")) ?? [];
}
