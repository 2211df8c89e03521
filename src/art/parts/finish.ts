import type { Geometry } from "../geometry.js";
import { drawAt, element, line, mirrored, type Point, shape, star, strokeStyle, times } from "../svg.js";
import { GOLD, type Theme, WHITE } from "../themes.js";

const RAYS = "M0 0-9-46H9zM0 0 30-46q14 2 16 16z";
const AMBER = "#f5a716";
const BRASS = "#8a5410";

/** A gold rim and a burst of rays on the last tile. */
export function drawFinishRays(at: Point, theme: Theme): string {
  const rays = times(4, (index) => shape(RAYS, WHITE, { opacity: 0.25, transform: `rotate(${index * 90})` }));
  const rim = { x: -46, y: -46, width: 92, height: 92, rx: 13, fill: "none" };
  return drawAt(at, "", ...rays, element("rect", { ...rim, ...strokeStyle(theme.isInk ? theme.outline : AMBER, 4) }));
}

export function drawTrophy({ grid, centre, besideLabel }: Geometry, theme: Theme): string {
  const [{ x, y }, spot] = [centre(grid.size), besideLabel(grid.size)];
  const outline = theme.isInk ? theme.outline : BRASS;
  const gold = (d: string): string => shape(d, theme.fill(GOLD), strokeStyle(outline, 2.5));
  const handle = "M-15-15h-9c0 12 4 17 13 18";
  return drawAt(
    spot ?? { x: x + 12, y: y + 2 },
    spot ? `scale(${spot.scale})` : "",
    spot ? "" : shape(star(-42, 3, 8) + star(20, -35, 7), WHITE, strokeStyle(theme.outline, 1.5)),
    mirrored(line(handle, outline, 7.5), line(handle, theme.fill(GOLD), 3)),
    gold("M-4 6h8v10h-8z"),
    gold("M-17-21h34c0 20-5 30-17 30s-17-10-17-30z"),
    shape("M-13 22q0-7 6-7H7q6 0 6 7z", theme.fill("#e03e52"), strokeStyle(outline, 2.5)),
    shape(star(0, -8, 9), theme.symbol),
  );
}
