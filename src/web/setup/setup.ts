import { minutesOf } from "../../analysis/common/minutes.js";
import { PICTURES, type Picture } from "../../art/index.js";
import { type BoardName, boards, isBoardName } from "../../engine/board/built-in.js";
import { validOptions } from "../../engine/board/inspect-rules.js";
import { limits } from "../../engine/common/limits.js";
import { isFields } from "../../engine/common/unchecked.js";
import type { BoardData } from "../../engine/data/board-data.js";
import { type Rules, rulesInForce } from "../../engine/data/rules.js";
import { texts } from "../../text/en/index.js";
import { boardOf } from "../boards/design.js";
import { myBoards } from "../boards/my-boards.js";
import type { OwnBoard } from "../boards/stored-board.js";
import { readStored, removeStored, writeStored } from "../lib/storage.js";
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

/** One of My boards, by its id. */
type OwnChoice = `own/${string}`;

/** The choices made on the first screen. They are stored for the next visit. */
export interface Setup {
  readonly players: readonly PlayerSetup[];
  readonly board: Length | BoardName | OwnChoice;
  /** Only the rules that the player changed. The rest come from the board, or are the defaults. */
  readonly rules: Partial<Rules>;
}

const NAME = "setup";
/** The own board that is picked, with the rules changed for it. It is stored apart, so that the house rules are kept. */
const PICKED_NAME = "picked-board";
const VERSION = 1;
/** Fewer turns each than this is hardly a game. */
const FEWEST_ROUNDS = 4;

export function isLength(board: string): board is Length {
  return Object.hasOwn(MINUTES, board);
}

export function shortestMinutesFor(players: number, ask?: Rules["ask"]): number {
  const rolls = FEWEST_ROUNDS * players;
  return minutesOf({ expectedGameRolls: rolls, expectedGameQuestions: ask === "rolls" ? rolls : 0 });
}

export function isOwnBoard(board: string): board is OwnChoice {
  return board.startsWith("own/");
}

export function ownChoice({ id }: Pick<OwnBoard, "id">): OwnChoice {
  return `own/${id}`;
}

export function ownBoardOf({ board }: Setup): OwnBoard | undefined {
  return myBoards.value.items.find((own) => ownChoice(own) === board);
}

/** The board that is picked, or undefined if one is to be made. */
export function pickedBoardOf(setup: Setup): BoardData | undefined {
  if (isBoardName(setup.board)) return boards[setup.board].toJSON();
  const own = ownBoardOf(setup);
  return own && boardOf(own.present);
}

export function isLongEnoughFor(length: Length, players: number, ask?: Rules["ask"]): boolean {
  return shortestMinutesFor(players, ask) <= MINUTES[length];
}

export function nameOf({ name, picture }: PlayerSetup): string {
  return [...name.trim()].slice(0, limits.maxNameLength).join("") || texts.pictures[picture];
}

export function newPlayer(players: readonly PlayerSetup[]): PlayerSetup {
  const picture = PICTURES.find((free) => players.every((player) => player.picture !== free)) ?? "fox";
  return { name: "", picture, bot: false, piece: "pawn" };
}

export function rulesOf(setup: Setup): Rules {
  return rulesInForce(pickedBoardOf(setup)?.rules, setup.rules);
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
  const usual = loadUsualSetup();
  const { id, rules } = readStored(PICKED_NAME, VERSION) ?? {};
  return isText(id) && myBoards.get(id)?.isDeleted === false
    ? { ...usual, board: ownChoice({ id }), rules: validOptions(rules) }
    : usual;
}

/** The setup as it was before an own board was picked, but with the latest players. */
export function loadUsualSetup(): Setup {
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
  const own = ownBoardOf(setup);
  writeStored(NAME, VERSION, own ? { ...loadUsualSetup(), players: setup.players } : setup);
  if (own) writeStored(PICKED_NAME, VERSION, { id: own.id, rules: setup.rules });
  else if (readStored(PICKED_NAME, VERSION)) removeStored(PICKED_NAME);
}

function isPlayerSetup(value: unknown): value is PlayerSetup {
  if (!isFields(value) || !isText(value.name) || typeof value.bot !== "boolean" || !isText(value.piece)) return false;
  return PICTURES.some((picture) => picture === value.picture) && Object.hasOwn(texts.rules.pieces, value.piece);
}
