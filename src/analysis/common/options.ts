import { LaddersError } from "../../engine/common/errors.js";
import { limits } from "../../engine/common/limits.js";
import { isWhole } from "../../engine/common/unchecked.js";
import type { BoardData } from "../../engine/data/board-data.js";
import type { PlayerData } from "../../engine/data/player.js";
import type { Rules } from "../../engine/data/rules.js";
import { pawn } from "../../engine/pieces/pawn.js";
import type { PieceRules, Ruleset } from "../../engine/turn/ruleset.js";
import { pieceRulesOf } from "../../engine/validation/check-piece.js";
import { headStartOf } from "../../engine/validation/check-players.js";
import { rulesetOf } from "../../engine/validation/check-ruleset.js";
import { type Kinds, pieceCatalogue, pieceKindNamed } from "../../engine/validation/kinds.js";
import { checkedOptions } from "../../engine/validation/options.js";
import { messages } from "./messages.js";

export interface AccuracyOptions {
  /**
   * With `ask`, the chance of a right answer: above 0 and up to 1. Give one for all, or one for each seat, of which a
   * lone piece has the first. The default is 0.75.
   */
  readonly accuracy?: number | readonly number[] | undefined;
}

/** A lone piece, and the rules that it plays by. */
export interface PieceOptions extends Kinds, AccuracyOptions {
  /** These override the board's own rules. */
  readonly rules?: Partial<Rules> | undefined;
  /** The kind of the lone piece, and of every seat that has none of its own. The default is `pawn`. */
  readonly piece?: string | undefined;
}

/** The players of a game, and the rules that they play by. */
export interface TableOptions extends PieceOptions {
  /** A count, or players as a game takes them. Only their kinds of piece and head starts matter. The default is 2. */
  readonly players?: number | readonly (string | Partial<PlayerData>)[] | undefined;
}

const OPTIONS = [
  ...["rules", "piece", "pieces", "effects", "players", "accuracy", "at", "fraction", "games", "seed"],
  ...["turns", "tolerance", "minutes", "secondsPerRoll", "size", "snakes", "ladders", "pinned"],
];

/** Refuses unknown options. Each function accepts the others' too, so that a program can give one object to them all. */
export function checkedAnalysisOptions<Options extends PieceOptions>(options: Options): Options {
  return checkedOptions(options, OPTIONS);
}

export function pieceOn(board: BoardData, options: PieceOptions): PieceRules {
  const { rules, effects, piece = pawn.name } = checkedAnalysisOptions(options);
  return pieceNamed(rulesetOf(board, rules, effects), piece, options);
}

/** The piece in each seat, and the square on which it begins. */
export function seatingOf(board: BoardData, options: TableOptions): { pieces: PieceRules[]; squares: number[] } {
  const { rules, effects, players } = checkedAnalysisOptions(options);
  const ruleset = rulesetOf(board, rules, effects);
  const pieces = kindsOf(options).map((name) => pieceNamed(ruleset, name, options));
  const squares = pieces.map(
    (piece, seat) => headStartOf((Array.isArray(players) && players[seat]) || {}, piece) ?? ruleset.rules.start,
  );
  return { pieces, squares };
}

/** The kind whose figures stand for one piece alone: the one asked for, or else the one that all the players have. */
export function loneKind(options: TableOptions): string {
  const [first = pawn.name, ...others] = kindsOf(options);
  return options.piece ?? (others.every((kind) => kind === first) ? first : pawn.name);
}

/** It is not yet checked against a board, and is 0 where nobody has one. */
export function highestHeadStart({ players }: TableOptions): number {
  return (Array.isArray(players) ? players : []).reduce(
    (highest, player) => Math.max(highest, Number(player?.startAt) || 0),
    0,
  );
}

function kindsOf({ players = 2, piece = pawn.name }: TableOptions): string[] {
  const count: unknown = Array.isArray(players) ? players.length : players;
  if (!isWhole(count, 1, limits.maxPlayers)) {
    throw new LaddersError("limit", messages.playerCount({ most: limits.maxPlayers, found: count }));
  }
  if (typeof players === "number") return new Array(count).fill(piece);
  return players.map((player) => (typeof player === "object" ? player?.piece : undefined) ?? piece);
}

export function pieceNamed(ruleset: Ruleset, name: string, { pieces }: Kinds): PieceRules {
  return pieceRulesOf(ruleset, pieceKindNamed(name, pieceCatalogue(pieces)));
}
