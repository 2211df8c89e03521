import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { CELL, type Geometry, type Point } from "../../art/index.js";
import { prefersReducedMotion } from "../lib/preferences.js";
import { type Appearance, Avatar } from "../ui/art.js";
import type { Motion } from "./playback.js";

/** Where a piece's middle is, and its width in cells. */
export interface Spot extends Point {
  readonly scale: number;
}

const ALONE = 0.74;
/** Pieces sit a little low and to the right, clear of the square's number. */
const ASIDE = 0.07 * CELL;
const SHUFFLE_MS = 160;

/** Gives every piece a spot of its own, however many share a square. */
export function spotsFor(squares: readonly number[], geometry: Geometry): Spot[] {
  return squares.map((square, seat) => {
    if (square === 0) {
      const here = geometry.waitingPlace(seat, squares.length);
      const gap =
        Math.abs(geometry.waitingPlace(1, squares.length).x - geometry.waitingPlace(0, squares.length).x) / CELL;
      return { ...here, scale: Math.max(0.3, Math.min(0.66, squares.length > 1 ? 1.2 * gap : 1)) };
    }
    const { x, y } = geometry.centre(square);
    const sharing = squares.filter((other) => other === square).length;
    if (sharing === 1) return { x: x + ASIDE, y: y + ASIDE, scale: ALONE };
    const place = squares.slice(0, seat).filter((other) => other === square).length;
    const side = Math.ceil(Math.sqrt(sharing));
    const rows = Math.ceil(sharing / side);
    const pitch = (0.92 * CELL) / side;
    return {
      x: x + ((place % side) - (side - 1) / 2) * pitch,
      y: y + (Math.floor(place / side) - (rows - 1) / 2) * pitch + (rows < side ? 2 * ASIDE : 0),
      scale: 1.14 / side,
    };
  });
}

export interface PieceProps {
  readonly appearance: Appearance;
  readonly square: number;
  readonly spot: Spot;
  readonly geometry: Geometry;
  readonly motion: Motion | null;
  readonly isPlaying: boolean;
}

/** A piece is its own layer above the drawing, so moving it repaints nothing. */
export function Piece({ appearance, square, spot, geometry, motion, isPlaying }: PieceProps): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const before = useRef(spot);
  const acted = useRef(motion);
  const transform = transformFor(spot);
  useLayoutEffect(() => {
    const isNew = motion !== null && motion !== acted.current;
    if (!prefersReducedMotion() && (isNew || transformFor(before.current) !== transform)) {
      const between = isNew ? spotsBetween(before.current, spot, motion, square, geometry) : [];
      element.current?.animate(
        [before.current, ...between, spot].map((stop) => ({ transform: transformFor(stop) })),
        { duration: isNew ? 0.92 * motion.milliseconds : SHUFFLE_MS, easing: "ease-in-out" },
      );
    }
    before.current = spot;
    acted.current = motion;
  }, [transform, motion]);
  return (
    <div
      ref={element}
      class="piece"
      data-playing={isPlaying}
      data-moving={motion !== null}
      data-square={square}
      style={{ transform, "--seat": appearance.colour }}
    >
      <Avatar picture={appearance.picture} badge={appearance.badge} />
    </div>
  );
}

/** The element is one cell wide, so percentages of it are drawing units whatever the board's size on screen. */
export function transformFor({ x, y, scale }: Spot): string {
  return `translate(${(100 * x) / CELL - 50}%, ${(100 * y) / CELL - 50}%) scale(${scale})`;
}

function spotsBetween(start: Spot, end: Spot, { style, from }: Motion, to: number, geometry: Geometry): Spot[] {
  if (style === "shake") return [1, -1, 1, -1, 0.5].map((side) => ({ ...end, x: end.x + side * 0.12 * CELL }));
  if (style === "slide" || style === "climb") {
    const sway = style === "climb" ? 0.06 : 0;
    return geometry.path({ from, to }).map((point, step) => ({ ...point, scale: ALONE + sway * Math.sin(step * 1.6) }));
  }
  const height = (style === "hop" ? 0.34 : 0.9) * CELL;
  return [0.2, 0.4, 0.6, 0.8].map((along) => {
    const lift = 4 * along * (1 - along);
    return {
      x: start.x + along * (end.x - start.x),
      y: start.y + along * (end.y - start.y) - lift * height,
      scale: ALONE + 0.16 * lift,
    };
  });
}
