import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { type Fields, isFields } from "../../../engine/common/unchecked.js";
import { backUpUnreadable, readStored, removeStored, storedNames, writeStored } from "../../lib/storage.js";
import { isListOf, isText } from "../../lib/type-guards.js";

/** Someone whom this device brings to a game. */
export interface NewPlayer {
  readonly name: string;
  readonly picture: string;
  readonly piece: string;
  readonly bot: boolean;
}

/** A guest's claim on a seat. It is stored before it is sent, so a reload cannot take a second seat or lose the first. */
export interface Ticket extends NewPlayer {
  readonly token: string;
  /** Drawn only once the commitment has been seen. */
  readonly entropy?: string;
  /** The player's id, once the server has answered. */
  readonly id?: number;
}

/** What this device holds and remembers of one online game. */
export interface StoredCredentials {
  readonly hostToken?: string;
  readonly tickets: readonly Ticket[];
  /** The first commitment that was seen. */
  readonly commitment?: string;
  /** The faces of each roll, as first seen. */
  readonly watched: readonly string[];
  readonly hasFollowedRematch?: boolean;
}

const PREFIX = "online/";
const VERSION = 1;
/** A year: far past a server's usual 30 days, which its owner may raise. */
const KEPT_MS = 366 * 24 * 60 * 60 * 1000;
/** Keys that storage would not take. They last as long as the page. */
const unstored = new Map<string, StoredCredentials>();

export function keysFor(game: string): StoredCredentials {
  return unstored.get(game) ?? readKeys(PREFIX + game) ?? { tickets: [], watched: [] };
}

function readKeys(name: string): StoredCredentials | undefined {
  const stored = readStored(name, VERSION);
  if (!stored || isKeys(stored)) return stored;
  backUpUnreadable(name);
  return undefined;
}

function isKeys(value: Fields): value is Fields & StoredCredentials {
  const { hostToken, tickets, commitment = "", watched, hasFollowedRematch = false } = value;
  const hasLists = isListOf(tickets, isTicket) && isListOf(watched, isText);
  const hasTokenOrNone = hostToken === undefined || isToken(hostToken);
  return hasLists && hasTokenOrNone && isText(commitment) && typeof hasFollowedRematch === "boolean";
}

function isTicket(value: unknown): value is Ticket {
  if (!isFields(value)) return false;
  const { name, picture, piece, bot, token, entropy = "", id = 0 } = value;
  const hasWords = [name, picture, piece, entropy].every(isText);
  return hasWords && typeof bot === "boolean" && isToken(token) && Number.isInteger(id);
}

/** Other characters could not even be sent in a header. */
function isToken(value: unknown): boolean {
  return isText(value) && /^[\w-]+$/.test(value);
}

/** Each game leaves its keys behind, and they would fill the storage in the end. */
export function forgetOldGames(): void {
  for (const name of storedNames(PREFIX)) {
    const usedAt = readStored(name, VERSION)?.usedAt;
    if (typeof usedAt === "number" && Date.now() - usedAt > KEPT_MS) removeStored(name);
  }
}

/** It reads afresh, since another tab may be in the same game. */
export function changeKeys(
  game: string,
  change: (keys: StoredCredentials) => Partial<StoredCredentials>,
): StoredCredentials {
  const before = keysFor(game);
  const keys = { ...before, ...change(before) };
  if (writeStored(PREFIX + game, VERSION, { ...keys, usedAt: Date.now() })) unstored.delete(game);
  else unstored.set(game, keys);
  return keys;
}

export function bring(game: string, guests: readonly NewPlayer[]): StoredCredentials {
  const tickets = guests.map(({ name, picture, piece, bot }) => ({ name, picture, piece, bot, token: randomToken() }));
  // People join before bots, and so go first.
  return changeKeys(game, (keys) => ({ tickets: [...keys.tickets, ...tickets].sort((a, b) => +a.bot - +b.bot) }));
}

/** 128 random bits. `randomUUID` is absent over plain HTTP. */
export function randomToken(): string {
  return bytesToHex(randomBytes(16));
}
