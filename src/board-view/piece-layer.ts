import { drawPicture, type Geometry, type Picture, pictureColour } from "../art/index.js";
import { append, setAttribute } from "./dom.js";
import { type Placement, routeBetween, transformFor } from "./placement.js";
import type { Motion } from "./timeline.js";

export interface PieceAppearance {
  readonly picture: Picture;
  /** A number that tells apart pieces with the same picture. */
  readonly badge?: number | undefined;
  /** Marks the piece as the viewer's own. */
  readonly isYou?: boolean | undefined;
}

export interface PiecesState {
  readonly appearances: readonly PieceAppearance[];
  readonly placements: readonly Placement[];
  readonly activeSeat: number | null;
  /** The latest motion and its duration. Each is animated once, however often it is passed in. */
  readonly moving: { readonly motion: Motion; readonly milliseconds: number } | null;
  readonly reducedMotion: boolean;
}

interface DrawnPiece {
  readonly element: HTMLElement;
  readonly pictureElement: HTMLElement;
  picture?: Picture;
  placement?: Placement;
}

/** For a piece that makes room for another, or is put somewhere without a move. */
const SHIFT_MS = 160;
/** A motion ends a little early, so that it is over before the next one begins. */
const MOTION_SHARE = 0.92;

/** The pieces. Each is an element above the drawing, so moving it repaints nothing. */
export class PieceLayer {
  readonly #element: HTMLElement;
  readonly #geometry: Geometry;
  readonly #pieces: DrawnPiece[] = [];
  #animated: PiecesState["moving"] = null;

  constructor(board: HTMLElement, geometry: Geometry) {
    this.#element = append(board, "div", "pieces");
    this.#geometry = geometry;
  }

  render({ appearances, placements, activeSeat, moving, reducedMotion }: PiecesState): void {
    const unanimated = moving === this.#animated ? null : moving;
    this.#animated = moving;
    for (const { element } of this.#pieces.splice(Math.min(appearances.length, placements.length))) element.remove();

    for (const [seat, appearance] of appearances.entries()) {
      const placement = placements[seat];
      if (!placement) break;
      const piece = this.#pieces[seat] ?? this.#addPiece();
      drawAppearance(piece, appearance);
      if (!reducedMotion) this.#animate(piece, placement, unanimated?.motion.seat === seat ? unanimated : null);
      piece.placement = placement;
      piece.element.style.transform = transformFor(placement);
      setAttribute(piece.element, "data-square", placement.square);
      setAttribute(piece.element, "data-active", activeSeat === seat);
      setAttribute(piece.element, "data-moving", moving?.motion.seat === seat);
    }
  }

  #addPiece(): DrawnPiece {
    const element = append(this.#element, "div", "piece");
    const piece = { element, pictureElement: append(element, "span", "piece-picture") };
    setAttribute(piece.pictureElement, "aria-hidden", true);
    this.#pieces.push(piece);
    return piece;
  }

  #animate({ element, placement: start }: DrawnPiece, end: Placement, moving: PiecesState["moving"]): void {
    if (!start || (!moving && transformFor(start) === transformFor(end))) return;
    const route = moving ? routeBetween(start, end, moving.motion.style, this.#geometry) : [];
    element.animate(
      [start, ...route, end].map((waypoint) => ({ transform: transformFor(waypoint) })),
      { duration: moving ? MOTION_SHARE * moving.milliseconds : SHIFT_MS, easing: "ease-in-out" },
    );
  }
}

function drawAppearance(piece: DrawnPiece, { picture, badge, isYou }: PieceAppearance): void {
  setAttribute(piece.element, "data-you", isYou);
  setAttribute(piece.pictureElement, "data-badge", badge);
  if (picture === piece.picture) return;
  piece.picture = picture;
  piece.pictureElement.innerHTML = drawPicture(picture);
  piece.element.style.setProperty("--seat", pictureColour(picture));
}
