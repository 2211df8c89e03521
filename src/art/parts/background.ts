import { CELL, type Geometry, MARGIN, START_STRIP_HEIGHT } from "../geometry.js";
import { drawAt, element, line, oval, type Point, shape, star, strokeStyle, times } from "../svg.js";
import { GOLD, type Theme, WHITE } from "../themes.js";
import { cycle } from "../variation.js";

/** The gap between the frame and the squares. */
const INSET = 3;
const CLOUD = "M-24 14a11 11 0 0 1 0-22 16 16 0 0 1 30-5 11 11 0 0 1 15 7 10 10 0 0 1 2 20z";
const PETALS = times(5, (index) => oval(6 * Math.sin(index * 1.257), -6 * Math.cos(index * 1.257), 4.4)).join("");
const SIGN_GREEN = "#1c7f52";

/** All that lies behind the squares: the frame, a meadow to start from, and sky beside a partial top row. */
export function drawBackground(geometry: Geometry, theme: Theme): string {
  const { width, height } = geometry;
  const panel = (inset: number, rx: number, fill: string, stroke: string): string =>
    element("rect", {
      x: inset,
      y: inset,
      width: width - 2 * inset,
      height: height - 2 * inset,
      rx,
      fill,
      ...strokeStyle(stroke, 2),
    });
  return [
    panel(1, 28, theme.frame, theme.outline),
    panel(MARGIN - INSET, 19, theme.background, "none"),
    theme.isInk ? "" : meadow(geometry, theme),
    sky(geometry, theme),
  ].join("");
}

/** The start sign, with its arrow into square 1. It is drawn over the tiles. */
export function drawStartSign({ stripTop, signWidth }: Geometry, theme: Theme): string {
  const [inner, tall] = [signWidth - 34, START_STRIP_HEIGHT - 36];
  const d = `M17 7h18l15-18 15 18h${inner - 48}q14 0 14 14v${tall - 2}q0 14-14 14h-${inner}q-14 0-14-14V21q0-14 14-14z`;
  const edge = theme.isInk ? theme.outline : theme.background;
  return drawAt(
    { x: MARGIN, y: stripTop },
    "",
    shape(d, theme.fill(SIGN_GREEN), strokeStyle(edge, 3)),
    line("M42 15l8-9 8 9", theme.symbol, 4.5),
  );
}

function meadow({ grid, stripTop, signWidth }: Geometry, theme: Theme): string {
  const { columns } = grid;
  const hills = (top: number, rise: number): string =>
    `M3 ${top}${times(columns, (index) => {
      const span = CELL - 6 / columns;
      return `q${(span / 2).toFixed(1)} ${index % 2 === 0 ? rise : -rise} ${span.toFixed(2)} 0`;
    }).join("")}V${START_STRIP_HEIGHT - 17}q0 14-14 14H17q-14 0-14-14z`;
  const flowers = times(Math.floor(columns - signWidth / CELL), (index) =>
    flower(
      { x: columns * CELL - 42 - index * CELL - cycle([0, 22, -6], index), y: cycle([42, 53, 36, 50], index) },
      index,
    ),
  );
  const [far, near] = theme.grass;
  return drawAt({ x: MARGIN, y: stripTop }, "", shape(hills(20, 20), far), shape(hills(42, -16), near), ...flowers);
}

function flower(at: Point, index: number): string {
  const petals = shape(PETALS, cycle([WHITE, "#ffb8cf", "#fff0a8"], index));
  return drawAt(at, "", line("M0 0q-2 10 1 17", "#4c9e58", 2.5), petals, shape(oval(0, 0, 3.6), "#f7a325"));
}

function sky({ grid, centre }: Geometry, theme: Theme): string {
  return times(grid.rows * grid.columns - grid.size, (index) => {
    const { x, y } = centre(grid.size + 1 + index);
    const cloud = shape(CLOUD, theme.cloud, strokeStyle(theme.outline, 1.2));
    const stars = shape(star(-12, -6, 11) + star(18, 14, 6), theme.fill(GOLD), strokeStyle(theme.outline, 1.2));
    return drawAt({ x, y: y + cycle([6, -6, -12], index) }, "", index % 2 === 0 ? cloud : stars);
  }).join("");
}
