import { CELL, type Geometry, MARGIN, START_STRIP_HEIGHT } from "../geometry.js";
import type { SceneArea } from "../scene.js";
import { drawAt, element, line, shape, strokeStyle, times } from "../svg.js";
import type { Theme, ThemeName } from "../themes.js";

/** The gap between the frame and the squares. */
const INSET = 3;
const SIGN_GREEN = "#1c7f52";

export function drawFrame({ width, height }: Geometry, theme: Theme): string {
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
  return panel(1, 28, theme.frame, theme.outline) + panel(MARGIN - INSET, 19, theme.background, "none");
}

/** What a scene is told, to draw its background. */
export function areaOf({ grid, centre, stripTop, signWidth }: Geometry, theme: ThemeName): SceneArea {
  return {
    theme,
    strip: { x: MARGIN, y: stripTop, width: grid.columns * CELL, height: START_STRIP_HEIGHT },
    signWidth,
    emptyCells: times(grid.rows * grid.columns - grid.size, (index) => centre(grid.size + 1 + index)),
  };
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
