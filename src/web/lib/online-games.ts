// What the first screen shows of each online game that this device has been in.

import type { Fields } from "../../engine/common/unchecked.js";
import type { Status } from "../../engine/turn/state.js";
import type { OnlineGame } from "../../protocol/online-game.js";
import { readStored, removeStored, storedNames, writeStored } from "./storage.js";
import { isListOf, isNamed } from "./type-guards.js";

const PREFIX = "online-summary/";
const VERSION = 1;
/** Where each game's tokens are stored. Every game that this device has been in has them, even one with no summary. */
export const CREDENTIALS = { prefix: "online/", version: 1 };
/** A year: far past a server's usual 30 days, which its owner may raise. */
const KEPT_MS = 366 * 24 * 60 * 60 * 1000;

interface PlayerSummary {
  readonly name: string;
  readonly picture?: string | undefined;
  readonly square?: number | undefined;
}

export interface GameSummary {
  readonly players: readonly PlayerSummary[];
  readonly status: Status;
  /** The winner's seat. */
  readonly winner?: number | undefined;
  readonly playedAt: number;
}

interface OnlineSummary extends GameSummary {
  /** The id of the game that this one moved on to. */
  readonly rematch?: string | null | undefined;
  /** Someone took it off the list, or the server no longer has it. */
  readonly isRemoved?: boolean | undefined;
}

/** Puts a game on the first screen's list, or brings it up to date there. */
export function noteOnlineGame(id: string, { members, game, rematch, at }: OnlineGame): void {
  storeOnlineSummary(id, {
    players: members.map(({ name, picture }, seat) => ({ name, picture, square: game?.squares[seat] })),
    status: game?.status ?? "not-started",
    winner: game?.winner?.seat,
    playedAt: at,
    rematch,
  });
}

export function unlistOnlineGame(id: string): void {
  const summary = loadOnlineSummary(id);
  if (summary) storeOnlineSummary(id, { ...summary, isRemoved: true });
}

export function storeOnlineSummary(id: string, summary: OnlineSummary): void {
  writeStored(PREFIX + id, VERSION, summary);
}

export function onlineGameIds(): string[] {
  return storedNames(CREDENTIALS.prefix).map((name) => name.slice(CREDENTIALS.prefix.length));
}

/** Each game leaves its credentials behind, and they would fill the storage in the end. */
export function forgetOldGames(): void {
  for (const name of storedNames(CREDENTIALS.prefix)) {
    const usedAt = readStored(name, CREDENTIALS.version)?.usedAt;
    if (typeof usedAt === "number" && Date.now() - usedAt > KEPT_MS) removeStored(name);
  }
}

/** A summary is kept for as long as its game's credentials are. */
export function removeOrphanedSummaries(): void {
  const ids = onlineGameIds();
  for (const name of storedNames(PREFIX)) if (!ids.includes(name.slice(PREFIX.length))) removeStored(name);
}

export function loadOnlineSummary(id: string): OnlineSummary | undefined {
  const stored = readStored(PREFIX + id, VERSION);
  return stored && isSummary(stored) ? stored : summaryFromCredentials(id);
}

/** Credentials know only this device's players. The server is asked for the rest when the game is listed. */
function summaryFromCredentials(id: string): OnlineSummary | undefined {
  const { tickets, watched, usedAt, hasFollowedRematch } =
    readStored(CREDENTIALS.prefix + id, CREDENTIALS.version) ?? {};
  if (!isListOf(tickets, isNamed) || tickets.length === 0 || hasFollowedRematch) return undefined;
  return {
    players: tickets.map(({ name, picture }) => ({ name, picture: String(picture) })),
    status: Array.isArray(watched) && watched.length > 0 ? "in-progress" : "not-started",
    playedAt: Number(usedAt) || 0,
  };
}

function isSummary(value: Fields): value is Fields & OnlineSummary {
  const hasStatus = ["not-started", "in-progress", "finished"].some((status) => status === value.status);
  return hasStatus && isListOf(value.players, isNamed) && Number.isFinite(value.playedAt);
}
