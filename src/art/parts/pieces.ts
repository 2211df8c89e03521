import { type Drawings, ownDrawing } from "../drawings.js";
import { CELL, type Geometry } from "../geometry.js";
import { drawPicture, PICTURES, type Picture } from "../pictures/pictures.js";
import { placePieces } from "../placement.js";
import { nestedSvg } from "../svg.js";
import type { ThemeName } from "../themes.js";
import { cycle } from "../variation.js";

export interface PieceOnBoard {
  /** 0 is the start. */
  readonly square: number;
  /** By default each seat has the next animal. */
  readonly picture?: Picture | undefined;
  /** The name of its kind, by which it is found in `drawings`. */
  readonly piece?: string | undefined;
}

/** `pieces` are in seat order. */
export function drawPieces(
  pieces: readonly PieceOnBoard[],
  geometry: Geometry,
  theme: ThemeName,
  drawings?: Drawings,
): string {
  const squares = pieces.map(({ square }) => square);
  const drawn = placePieces(squares, geometry).map(({ x, y, scale }, seat) => {
    const { picture = cycle(PICTURES, seat), piece } = pieces[seat] ?? {};
    const size = scale * CELL;
    const face = ownDrawing(drawings?.pieces, piece, theme) ?? drawPicture(picture, theme === "ink" ? "ink" : "colour");
    return nestedSvg({ x: x - size / 2, y: y - size / 2, width: size, height: size }, face);
  });
  return drawn.join("");
}
