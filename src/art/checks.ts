// Checks of what a program passes to the art.

import { LaddersError } from "../engine/common/errors.js";
import { isFields, isWhole, listOf, quote } from "../engine/common/unchecked.js";
import { type BoardData, jumpKind } from "../engine/data/board-data.js";
import { checkedOptions } from "../engine/validation/options.js";
import type { Drawings } from "./drawings.js";
import type { PieceOnBoard } from "./parts/pieces.js";
import { PICTURES } from "./pictures/pictures.js";
import type { Scene } from "./scene.js";
import { jungle } from "./scenes/jungle/jungle.js";
import { THEMES, type ThemeName } from "./themes.js";

/** A long snake takes about 45 kB to draw. */
const MOST_OF_A_KIND = 1500;

export function refuseIfTooManyJumps({ jumps }: BoardData): void {
  for (const kind of ["snake", "ladder"]) {
    const count = jumps.filter((jump) => jumpKind(jump) === kind).length;
    if (count <= MOST_OF_A_KIND) continue;
    throw new LaddersError("limit", `A drawing holds at most ${MOST_OF_A_KIND} ${kind}s, and this board has ${count}.`);
  }
}

export function checkedTheme(theme: ThemeName = "light"): ThemeName {
  const names = Object.keys(THEMES);
  if (names.includes(theme)) return theme;
  throw new LaddersError("unreadable", `There is no theme ${quote(theme)}. Use ${listOf(names, "or")}.`);
}

export function checkedScene(scene: Scene = jungle): Scene {
  if (!isFields(scene) || typeof scene.name !== "string") {
    const example = `the export "space" of this package's "/art"`;
    throw new LaddersError("bad-kind", `A scene is an object with a name, such as ${example}; found ${quote(scene)}.`);
  }
  const isWay = (way: unknown): boolean =>
    isFields(way) && typeof way.draw === "function" && [way.path, way.drawStart, way.drawEnd].every(isOptionalFunction);
  const { up, down, drawBackground, colours = {} } = scene;
  const need = [
    !isWay(up) && '"up" must be { draw, path?, drawStart?, drawEnd? }, each a function',
    !isWay(down) && '"down" must be { draw, path?, drawStart?, drawEnd? }, each a function',
    !isOptionalFunction(drawBackground) && '"drawBackground" must be a function',
    !(isFields(colours) && [colours.light, colours.dark].every(isOptionalColours)) &&
      '"colours" must be { light?, dark? }, each with a frame, a background and rows of three colours',
  ].find(Boolean);
  if (need) throw new LaddersError("bad-kind", `In the scene ${quote(scene.name)}, ${need}.`);
  return scene;
}

export function checkedDrawings(drawings: Drawings = {}): Drawings {
  const { effects = {}, pieces = {} } = checkedOptions(drawings, ["effects", "pieces"]);
  for (const kinds of [effects, pieces]) {
    if (!isFields(kinds))
      throw new LaddersError("bad-kind", `Drawings go under the name of their kind; found ${quote(kinds)}.`);
    for (const [name, draw] of Object.entries(kinds)) {
      if (typeof draw === "function") continue;
      const need = "a function that returns SVG markup";
      throw new LaddersError("bad-kind", `The drawing for ${quote(name)} must be ${need}; found ${quote(draw)}.`);
    }
  }
  return drawings;
}

/** A bare number is a piece's square. */
export function checkedPieces(pieces: readonly (number | PieceOnBoard)[], size: number): PieceOnBoard[] {
  if (!Array.isArray(pieces))
    throw new LaddersError("unreadable", `The pieces are a list of squares, in seat order; found ${quote(pieces)}.`);
  return Array.from(pieces, (given: number | PieceOnBoard, seat) => {
    const piece = typeof given === "object" && given !== null ? given : { square: given };
    const { square, picture } = piece;
    if (!isWhole(square, 0, size))
      throw new LaddersError(
        "out-of-range",
        `Seat ${seat} must be on a square from 0 to ${size}; found ${quote(square)}.`,
      );
    if (picture !== undefined && !PICTURES.includes(picture))
      throw new LaddersError("unreadable", `There is no picture ${quote(picture)}. Use ${listOf(PICTURES, "or")}.`);
    return piece;
  });
}

function isOptionalFunction(value: unknown): boolean {
  return value === undefined || typeof value === "function";
}

function isOptionalColours(colours: unknown): boolean {
  if (!isFields(colours)) return colours === undefined;
  const { frame, background, rows } = colours;
  const areThree = (row: unknown): boolean => Array.isArray(row) && row.length === 3;
  if (!Array.isArray(rows) || rows.length === 0 || !rows.every(areThree)) return false;
  return [frame, background, ...rows.flat()].every((colour) => typeof colour === "string");
}
