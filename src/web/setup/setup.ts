import { minutesOf } from "../../analysis/common/minutes.js";
import { PICTURES, type Picture } from "../../art/index.js";
import { type BoardName, boards, isBoardName } from "../../engine/board/built-in.js";
import { validOptions } from "../../engine/board/inspect-rules.js";
import { limits } from "../../engine/common/limits.js";
import { isFields } from "../../engine/common/unchecked.js";
import { type Rules, rulesInForce } from "../../engine/data/rules.js";
import { texts } from "../../text/en/index.js";
import { readStored, writeStored } from "../lib/storage.js";
import { isListOf, isText } from "../lib/type-guards.js";

export const MINUTES = { short: 3, medium: 5, long: 10 };
export type Length = keyof typeof MINUTES;
export type PieceName = keyof typeof texts.rules.pieces;

export interface PlayerSetup {
  /** As typed. If it is blank, the picture's name is used. */
  readonly name: string;
  readonly picture: Picture;
  readonly bot: boolean;
  readonly piece: PieceName;
}

/** The choices made on the first screen. They are stored for the next visit. */
export interface Setup {
  readonly players: readonly PlayerSetup[];
  readonly board: Length | BoardName;
  /** Only the rules that the player changed. The rest come from the board, or are the defaults. */
  readonly rules: Partial<Rules>;
}

const NAME = "setup";
const VERSION = 1;
/** Fewer turns each than this is hardly a game. */
const FEWEST_ROUNDS = 4;

export function isLength(board: string): board is Length {
  return Object.hasOwn(MINUTES, board);
}

export function shortestMinutesFor(players: number): number {
  return minutesOf(FEWEST_ROUNDS * players);
}

export function isLongEnoughFor(length: Length, players: number): boolean {
  return shortestMinutesFor(players) <= MINUTES[length];
}

export function nameOf({ name, picture }: PlayerSetup): string {
  return [...name.trim()].slice(0, limits.maxNameLength).join("") || texts.pictures[picture];
}

export function newPlayer(players: readonly PlayerSetup[]): PlayerSetup {
  const picture = PICTURES.find((free) => players.every((player) => player.picture !== free)) ?? "fox";
  return { name: "", picture, bot: false, piece: "pawn" };
}

export function rulesOf({ board, rules }: Setup): Rules {
  return rulesInForce(isLength(board) ? {} : boards[board].rules, rules);
}

/** Replaces choices that others rule out: a length too short for the players, or doubles with one die. */
export function withConflictsResolved(setup: Setup): Setup {
  const { board, players, rules } = setup;
  const { dice, rollAgain } = rulesOf(setup);
  return {
    players,
    board: isLength(board) && !isLongEnoughFor(board, players.length) ? "medium" : board,
    rules: rollAgain === "doubles" && dice === "1d6" ? { ...rules, rollAgain: "highest" } : rules,
  };
}

export function loadSetup(): Setup {
  const { players, board, rules } = readStored(NAME, VERSION) ?? {};
  const first = newPlayer([]);
  const hasPlayers = isListOf(players, isPlayerSetup) && players.length > 0;
  const hasBoard = isText(board) && (isBoardName(board) || isLength(board));
  return {
    players: hasPlayers ? players.slice(0, PICTURES.length) : [first, newPlayer([first])],
    board: hasBoard ? board : "medium",
    rules: validOptions(rules),
  };
}

export function storeSetup(setup: Setup): void {
  writeStored(NAME, VERSION, setup);
}

function isPlayerSetup(value: unknown): value is PlayerSetup {
  if (!isFields(value) || !isText(value.name) || typeof value.bot !== "boolean" || !isText(value.piece)) return false;
  return PICTURES.some((picture) => picture === value.picture) && Object.hasOwn(texts.rules.pieces, value.piece);
}
