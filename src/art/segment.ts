import { distance } from "./curve.js";
import type { Point } from "./svg.js";

/** A straight line between two different points. */
export type Segment = readonly [Point, Point];

/** Moves a segment at right angles to itself. Which of its ends comes first makes no difference. */
export function shifted([from, to]: Segment, aside: number): Segment {
  const scale = (aside * Math.sign(from.y - to.y || to.x - from.x)) / distance(from, to);
  const move = ({ x, y }: Point): Point => ({ x: x - (to.y - from.y) * scale, y: y + (to.x - from.x) * scale });
  return aside === 0 ? [from, to] : [move(from), move(to)];
}

/** 0 for parallel segments, and 1 for those at right angles. */
export function sineBetween([a, b]: Segment, [c, d]: Segment): number {
  return Math.abs(cross(a, b, c, d)) / distance(a, b) / distance(c, d);
}

/** How near an end of either segment comes to the other. */
export function gapAtEnds(one: Segment, other: Segment): number {
  return Math.min(gap(one[0], other), gap(one[1], other), gap(other[0], one), gap(other[1], one));
}

export function intersect([a, b]: Segment, [c, d]: Segment): boolean {
  return cross(a, b, a, c) * cross(a, b, a, d) < 0 && cross(c, d, c, a) * cross(c, d, c, b) < 0;
}

function gap(point: Point, [from, to]: Segment): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const part = Math.min(1, Math.max(0, ((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy)));
  return distance(point, { x: from.x + part * dx, y: from.y + part * dy });
}

/** The cross product of the steps from `a` to `b` and from `c` to `d`. */
function cross(a: Point, b: Point, c: Point, d: Point): number {
  return (b.x - a.x) * (d.y - c.y) - (b.y - a.y) * (d.x - c.x);
}
