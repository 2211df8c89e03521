// Games on this screen. Each is stored under a name of its own, so tabs that play different games never meet.

import type { Warning } from "../../engine/common/errors.js";
import type { Fields } from "../../engine/common/unchecked.js";
import { type GameRecord, inLowestVersions, parseRecord } from "../../engine/record/record.js";
import { isFromLaterRelease } from "../../engine/record/versions.js";
import type { Status } from "../../engine/turn/state.js";
import { moveToBackup, readStored, removeStored, storedNames, writeStored } from "./storage.js";
import { isListOf, isNamed, isText } from "./type-guards.js";

const PREFIX = "games/";
const VERSION = 1;

/** A record's outline is checked on reading, and the rest when it is played. */
export interface SavedGame {
  readonly record: GameRecord;
  /** The name of each seat's picture. */
  readonly pictures: readonly string[];
  /** What was ignored in the file that it has just come from. It is shown once, and never stored. */
  readonly warnings?: readonly Warning[];
}

export interface StoredGame extends SavedGame {
  readonly id: string;
  readonly playedAt: number;
}

/** Each kind has its own allowance, so a game only ever makes way for a newer one of its kind. */
const MOST_KEPT: Readonly<Record<Status, number>> = { "in-progress": 100, finished: 10, "not-started": 3 };

/** Games that storage would not take. They last as long as the page. */
const unstored = new Map<string, StoredGame>();

/** A game in which nobody has rolled counts as not started. */
export function statusOf({ result, rolls }: GameRecord): Status {
  if (result.endedBy) return "finished";
  return rolls.length > 0 ? "in-progress" : "not-started";
}

export function isSameGame(one: SavedGame | undefined, other: SavedGame | undefined): boolean {
  return JSON.stringify([one?.record, one?.pictures]) === JSON.stringify([other?.record, other?.pictures]);
}

/** The latest comes first. */
export function loadGames(): StoredGame[] {
  return gameIds()
    .flatMap((id) => loadGame(id) ?? [])
    .sort((a, b) => b.playedAt - a.playedAt);
}

export function gameIds(): string[] {
  return [...new Set([...storedNames(PREFIX).map((name) => name.slice(PREFIX.length)), ...unstored.keys()])];
}

export function loadGame(id: string): StoredGame | undefined {
  if (unstored.has(id)) return unstored.get(id);
  const stored = readStored(PREFIX + id, VERSION);
  if (!stored || isFromLaterRelease(stored.record)) return undefined;
  try {
    return { ...parseSave(stored), id, playedAt: Number(stored.playedAt) || 0 };
  } catch {
    moveGameToBackup(id);
    return undefined;
  }
}

export function parseSave({ record, pictures }: Fields): SavedGame {
  const parsed = inLowestVersions(parseRecord(record));
  // The first screen lists a game by these, without playing it.
  const { players, result } = parsed;
  if (![result.squares, result.ranking].every(Array.isArray) || !isListOf(players, isNamed))
    throw new Error("The record lacks its players' names or places.");
  return { record: parsed, pictures: isListOf(pictures, isText) ? pictures : [] };
}

/** Stores a game beside the others, and returns its id. A file that is opened twice is kept once. */
export function addGame(save: SavedGame): string {
  const hasRolls = save.record.rolls.length > 0;
  const id = (hasRolls ? loadGames().find((game) => isSameGame(game, save))?.id : undefined) ?? unusedId();
  storeGame(id, save);
  removeOldest(id);
  return id;
}

/** A record has versions of its own, so a later release can have written it even where the save's version is ours. */
export function storeGame(id: string, { record, pictures }: SavedGame, playedAt = Date.now()): void {
  const game = { record, pictures, playedAt };
  const isOurs = !isFromLaterRelease(readStored(PREFIX + id, VERSION)?.record);
  if (isOurs && writeStored(PREFIX + id, VERSION, game)) unstored.delete(id);
  else unstored.set(id, { ...game, id });
}

/** Whether the game will outlive the page. */
export function isInStorage(id: string): boolean {
  return !unstored.has(id);
}

export function removeGame(id: string): void {
  unstored.delete(id);
  removeStored(PREFIX + id);
}

export function moveGameToBackup(id: string): void {
  unstored.delete(id);
  moveToBackup(PREFIX + id);
}

function removeOldest(keptId: string): void {
  const room = { ...MOST_KEPT };
  for (const { id, record } of loadGames()) if (room[statusOf(record)]-- <= 0 && id !== keptId) removeGame(id);
}

function unusedId(): string {
  const used = gameIds();
  let time = Date.now();
  while (used.includes(`${time}`)) time++;
  return `${time}`;
}
