import { EXPRESSIONS, type Geometry, type Picture, pictureColour } from "../art/index.js";
import type { Placement } from "../art/placement.js";
import { append, setAttribute } from "./dom.js";
import { PieceFace } from "./piece-face.js";
import { routeBetween, transformFor } from "./placement.js";
import type { Motion } from "./timeline.js";

export interface PieceAppearance {
  readonly picture: Picture;
  /** A whole `<svg>` element to show in place of the picture. It has no expressions. */
  readonly drawing?: string | undefined;
  /** A number that tells apart pieces with the same picture. */
  readonly badge?: number | undefined;
  /** Marks the piece as the viewer's own. */
  readonly isYou?: boolean | undefined;
}

export interface PiecesState {
  readonly geometry: Geometry;
  readonly appearances: readonly PieceAppearance[];
  readonly placements: readonly Placement[];
  readonly activeSeat: number | null;
  /** The latest motion and its duration. Each is animated once, however often it is passed in. */
  readonly moving: { readonly motion: Motion; readonly milliseconds: number } | null;
  readonly reducedMotion: boolean;
}

interface DrawnPiece {
  readonly element: HTMLElement;
  readonly face: PieceFace;
  placement?: Placement;
  travel?: Animation;
}

/** For a piece that makes room for another, or is put somewhere without a move. */
const SHIFT_MS = 160;
/** A motion ends a little early, so that it is over before the next one begins. */
const MOTION_SHARE = 0.92;

/** The pieces. Each is an element above the drawing, so moving it repaints nothing. */
export class PieceLayer {
  readonly #element: HTMLElement;
  readonly #pieces: DrawnPiece[] = [];
  #animated: PiecesState["moving"] = null;

  constructor(board: HTMLElement) {
    this.#element = append(board, "div", "pieces");
  }

  render({ geometry, appearances, placements, activeSeat, moving, reducedMotion }: PiecesState): void {
    const unanimated = moving === this.#animated ? null : moving;
    this.#animated = moving;
    this.keepFirst(Math.min(appearances.length, placements.length));

    for (const [seat, appearance] of appearances.entries()) {
      const placement = placements[seat];
      if (!placement) break;
      const piece = this.#pieces[seat] ?? this.#addPiece();
      const ownMotion = unanimated?.motion.seat === seat ? unanimated : null;
      if (placement.square !== piece.placement?.square) {
        // Two animations of one transform would both run on the main thread.
        piece.travel?.cancel();
        // A piece that is put somewhere else, as by an undo, drops its reaction too.
        if (!ownMotion) piece.face.stop();
      }
      drawAppearance(piece, appearance, placement.square === geometry.grid.size);
      if (!reducedMotion) this.#animate(piece, placement, ownMotion, geometry);
      piece.placement = placement;
      piece.element.style.transform = transformFor(placement);
      setAttribute(piece.element, "data-square", placement.square);
      setAttribute(piece.element, "data-active", activeSeat === seat);
      setAttribute(piece.element, "data-moving", moving?.motion.seat === seat);
    }
  }

  faceOf(seat: number): PieceFace | undefined {
    return this.#pieces[seat]?.face;
  }

  /** Removes all other pieces. */
  keepFirst(count: number): void {
    for (const { element, face } of this.#pieces.splice(count)) {
      face.stop();
      element.remove();
    }
  }

  #addPiece(): DrawnPiece {
    const element = append(this.#element, "div", "piece");
    const piece = { element, face: new PieceFace(element) };
    this.#pieces.push(piece);
    return piece;
  }

  #animate(piece: DrawnPiece, end: Placement, moving: PiecesState["moving"], geometry: Geometry): void {
    const start = piece.placement;
    if (!start || (!moving && transformFor(start) === transformFor(end))) return;
    const route = moving ? routeBetween(start, end, moving.motion.style, geometry) : [];
    // A climb slows at every waypoint, so that it goes rung by rung. Any other motion slows only at its ends.
    const [each, whole] =
      moving?.motion.style === "climb" && geometry.hasRungs ? ["ease-in-out", "linear"] : ["linear", "ease-in-out"];
    piece.travel = piece.element.animate(
      [start, ...route, end].map((waypoint) => ({ transform: transformFor(waypoint), easing: each })),
      { duration: moving ? MOTION_SHARE * moving.milliseconds : SHIFT_MS, easing: whole },
    );
  }
}

function drawAppearance(
  { element, face }: DrawnPiece,
  { picture, drawing, badge, isYou }: PieceAppearance,
  hasFinished: boolean,
): void {
  setAttribute(element, "data-you", isYou);
  setAttribute(face.element, "data-badge", badge);
  face.show(picture, drawing, hasFinished ? EXPRESSIONS.starry : undefined);
  element.style.setProperty("--seat", pictureColour(picture));
}
