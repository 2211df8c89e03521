import { CELL, type Geometry, MARGIN } from "../geometry.js";
import { line, type Point, shape, strokeStyle, times } from "../svg.js";
import type { Theme } from "../themes.js";
import { cycle } from "../variation.js";

/** A tile is a square with a thick, round-cornered stroke, which takes far less markup than four arcs. */
const INNER_SIDE = 68;
const ROUNDING = 27;
/** Half of an arrow's width, along a row and at a row's end. */
const ARROW = { along: 6, turn: 11 };
/** On a larger board only some squares have an arrow, to keep the markup small. */
const MAX_ARROWS = 2000;
/** In ink the grid is grey, so that snakes and ladders stand out from it. */
const INK_GRID_COLOUR = "#999";

/** Path data by colour: one element draws all the shapes of a colour. */
type Paths = Map<string, string>;

/** The squares, with an arrow from each to the next. `colours` overrides the colour of some squares. */
export function drawTiles(geometry: Geometry, theme: Theme, colours: ReadonlyMap<number, string>): string {
  const { grid, centre } = geometry;
  const tiles: Paths = new Map();
  const arrows: Paths = new Map();
  const arrowGap = Math.ceil(grid.size / MAX_ARROWS);
  for (let square = 1; square <= grid.size; square++) {
    const [even, odd, accent] = cycle(theme.rows, grid.cellOf(square).row);
    const here = centre(square);
    const tile = `M${here.x - INNER_SIDE / 2} ${here.y - INNER_SIDE / 2}h${INNER_SIDE}v${INNER_SIDE}h-${INNER_SIDE}z`;
    append(tiles, colours.get(square) ?? (square % 2 === 0 ? even : odd), tile);
    const hasArrow = square % grid.columns === 0 || square % arrowGap === 0;
    if (hasArrow && square < grid.size) append(arrows, accent, arrow(here, centre(square + 1)));
  }
  return [
    theme.isInk ? line(joined(tiles), INK_GRID_COLOUR, ROUNDING + 3) : "",
    filled(tiles, ROUNDING),
    theme.isInk ? line(rowDividers(geometry), INK_GRID_COLOUR, 5) : "",
    line(joined(arrows), theme.background, 10),
    filled(arrows, 4),
  ].join("");
}

/** A triangle over the gap between two neighbouring tiles. */
function arrow(from: Point, to: Point): string {
  const size = from.y === to.y ? ARROW.along : ARROW.turn;
  const [dx, dy] = [Math.sign(to.x - from.x) * size, Math.sign(to.y - from.y) * size];
  const tip = `M${(from.x + to.x + dx) / 2} ${(from.y + to.y + dy) / 2}`;
  return `${tip}l${dy - dx} ${dx - dy} ${-2 * dy} ${-2 * dx}z`;
}

/** Lines between rows, with a gap where the path turns. In ink they replace the rows' colours. */
function rowDividers({ grid, stripTop }: Geometry): string {
  const length = (grid.columns - 1) * CELL - ROUNDING;
  const divider = (row: number): string =>
    `M${MARGIN + (row % 2) * CELL + ROUNDING / 2} ${stripTop - (row + 1) * CELL}h${length}`;
  return length > 0 ? times(grid.rows - 1, divider).join("") : "";
}

function append(paths: Paths, colour: string, d: string): void {
  paths.set(colour, (paths.get(colour) ?? "") + d);
}

function joined(paths: Paths): string {
  return [...paths.values()].join("");
}

function filled(paths: Paths, rounding: number): string {
  return [...paths].map(([colour, d]) => shape(d, colour, strokeStyle(colour, rounding))).join("");
}
