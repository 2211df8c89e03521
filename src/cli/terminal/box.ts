import type { Size } from "./screen.js";
import type { Painter, Style } from "./style.js";
import { fit, widthOf, wrap } from "./width.js";

/** A paragraph of text that is safe to print. Where it wraps, it is indented past its bullet. */
export interface BoxLine {
  readonly text: string;
  readonly bullet?: string;
  readonly style?: Style;
}

export interface Box {
  readonly title: string;
  readonly lines: readonly BoxLine[];
  /** How many rows are above the top, where they do not all fit. */
  readonly scroll: number;
}

const WIDEST = 100;
const BORDER: Style = { colour: 244 };

/** Draws a box as tall as its text, or as the space. Arrows on its edge show that there is more above or below. */
export function drawBox(box: Box, space: Size, paint: Painter): { lines: string[]; scroll: number } {
  const width = Math.max(8, Math.min(WIDEST, space.width - 1) - 4);
  const rows = box.lines.flatMap(({ text, bullet = "", style = {} }) =>
    wrap(text, width - bullet.length).map((part, at) => {
      const start = at === 0 ? paint(bullet, { bold: true }) : " ".repeat(bullet.length);
      return start + paint(part, style) + " ".repeat(Math.max(0, width - bullet.length - widthOf(part)));
    }),
  );
  const height = Math.max(1, Math.min(rows.length, space.height - 2));
  const scroll = Math.max(0, Math.min(box.scroll, rows.length - height));
  const title = ` ${fit(box.title, width - 4).trimEnd()} `;
  const edge = (length: number, arrow: string | false) => `${"─".repeat(length - 3)}${arrow ? ` ${arrow} ` : "───"}`;
  const side = paint("│", BORDER);
  const lines = [
    paint("╭─", BORDER) +
      paint(title, { bold: true }) +
      paint(`${edge(width + 1 - widthOf(title), scroll > 0 && "↑")}╮`, BORDER),
    ...rows.slice(scroll, scroll + height).map((row) => `${side} ${row} ${side}`),
    paint(`╰${edge(width + 2, scroll + height < rows.length && "↓")}╯`, BORDER),
  ];
  return { lines, scroll };
}
