import { CELL } from "../../geometry.js";
import { drawAt, line, oval, type Point, shape, star, strokeStyle, times } from "../../svg.js";
import { GOLD, THEMES, WHITE } from "../../themes.js";
import { cycle } from "../../variation.js";
import type { SceneArea } from "../scene.js";

const CLOUD = "M-24 14a11 11 0 0 1 0-22 16 16 0 0 1 30-5 11 11 0 0 1 15 7 10 10 0 0 1 2 20z";
const PETALS = times(5, (index) => oval(6 * Math.sin(index * 1.257), -6 * Math.cos(index * 1.257), 4.4)).join("");
const CLOUD_COLOUR = { light: "#d5ecfa", dark: "#2e376b", ink: WHITE };
const GRASS = { light: ["#c4e8a4", "#9fd884"], dark: ["#1d4149", "#245a52"] } as const;

/** A meadow to start from, and sky beside a short top row. */
export function drawMeadow(area: SceneArea): string {
  return (area.theme === "ink" ? "" : grass(area, GRASS[area.theme])) + drawSky(area);
}

function grass({ strip, signWidth }: SceneArea, [far, near]: readonly [string, string]): string {
  const columns = strip.width / CELL;
  const hills = (top: number, rise: number): string =>
    `M3 ${top}${times(columns, (index) => {
      const span = CELL - 6 / columns;
      return `q${(span / 2).toFixed(1)} ${index % 2 === 0 ? rise : -rise} ${span.toFixed(2)} 0`;
    }).join("")}V${strip.height - 17}q0 14-14 14H17q-14 0-14-14z`;
  const flowers = times(Math.floor(columns - signWidth / CELL), (index) =>
    flower(
      { x: columns * CELL - 42 - index * CELL - cycle([0, 22, -6], index), y: cycle([42, 53, 36, 50], index) },
      index,
    ),
  );
  return drawAt(strip, "", shape(hills(20, 20), far), shape(hills(42, -16), near), ...flowers);
}

function flower(at: Point, index: number): string {
  const petals = shape(PETALS, cycle([WHITE, "#ffb8cf", "#fff0a8"], index));
  return drawAt(at, "", line("M0 0q-2 10 1 17", "#4c9e58", 2.5), petals, shape(oval(0, 0, 3.6), "#f7a325"));
}

function drawSky({ emptyCells, theme: name }: SceneArea): string {
  const theme = THEMES[name];
  return emptyCells
    .map(({ x, y }, index) => {
      const cloud = shape(CLOUD, CLOUD_COLOUR[name], strokeStyle(theme.outline, 1.2));
      const stars = shape(star(-12, -6, 11) + star(18, 14, 6), theme.fill(GOLD), strokeStyle(theme.outline, 1.2));
      return drawAt({ x, y: y + cycle([6, -6, -12], index) }, "", index % 2 === 0 ? cloud : stars);
    })
    .join("");
}
