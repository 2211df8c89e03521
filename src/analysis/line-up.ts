import type { BoardData } from "../engine/board-data.js";
import { type Course, courseOf } from "../engine/course.js";
import { LaddersError } from "../engine/errors.js";
import { type Kinds, pieceCatalogue, pieceKindNamed } from "../engine/kinds.js";
import { limits } from "../engine/limits.js";
import { checkedOptions } from "../engine/options.js";
import { Piece } from "../engine/piece.js";
import { pawn } from "../engine/pieces/pawn.js";
import type { PlayerData } from "../engine/player.js";
import type { Rules } from "../engine/rules.js";
import { isWhole, quote } from "../engine/unchecked.js";

/** A lone piece, and the rules that it plays by. */
export interface PieceOptions extends Kinds {
  /** These override the board's own rules. */
  readonly rules?: Partial<Rules> | undefined;
  /** The kind of the lone piece, and of every seat that has none of its own. The default is `pawn`. */
  readonly piece?: string | undefined;
}

export interface TableOptions extends PieceOptions {
  /** A count, or players as a game takes them. Only their kinds of piece matter. The default is 2. */
  readonly players?: number | readonly (string | Partial<PlayerData>)[] | undefined;
}

const OPTIONS = [
  ...["rules", "piece", "pieces", "effects", "players", "at", "fraction", "games", "seed"],
  ...["turns", "tolerance", "minutes", "secondsPerRoll", "size", "snakes", "ladders", "pinned"],
];

/** Each function lets the others' options pass, so that a program can give one object to them all. */
export function checkedAnalysisOptions<Options extends PieceOptions>(options: Options): Options {
  return checkedOptions(options, OPTIONS);
}

export function pieceOn(board: BoardData, options: PieceOptions): Piece {
  const { rules, effects, piece = pawn.name } = checkedAnalysisOptions(options);
  return pieceNamed(courseOf(board, rules, effects), piece, options);
}

/** The piece in each seat. */
export function lineUp(board: BoardData, options: TableOptions): Piece[] {
  const course = courseOf(board, checkedAnalysisOptions(options).rules, options.effects);
  return kindsOf(options).map((name) => pieceNamed(course, name, options));
}

/** The kind whose figures stand for one piece alone: the one asked for, or else the one that all the players have. */
export function loneKind(options: TableOptions): string {
  const [first = pawn.name, ...others] = kindsOf(options);
  return options.piece ?? (others.every((kind) => kind === first) ? first : pawn.name);
}

function kindsOf({ players = 2, piece = pawn.name }: TableOptions): string[] {
  const count: unknown = Array.isArray(players) ? players.length : players;
  if (!isWhole(count, 1, limits.maxPlayers)) {
    throw new LaddersError("limit", `A game has 1 to ${limits.maxPlayers} players; found ${quote(count)}.`);
  }
  if (typeof players === "number") return new Array(count).fill(piece);
  return players.map((player) => (typeof player === "object" ? player?.piece : undefined) ?? piece);
}

export function pieceNamed(course: Course, name: string, { pieces }: Kinds): Piece {
  return Piece.on(course, pieceKindNamed(name, pieceCatalogue(pieces)));
}
