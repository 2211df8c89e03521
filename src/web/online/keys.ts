import { readStored, writeStored } from "../lib/storage.js";

/** Someone whom this device brings to a game. */
export interface Guest {
  readonly name: string;
  readonly picture: string;
  readonly piece: string;
  readonly bot: boolean;
}

/** A guest's claim on a seat. It is stored before it is sent, so a reload cannot take a second seat or lose the first. */
export interface Ticket extends Guest {
  readonly token: string;
  /** Drawn only once the commitment has been seen. */
  readonly entropy?: string;
  /** The player's id, once the server has answered. */
  readonly id?: number;
}

/** What this device holds and remembers of one online game. */
export interface Keys {
  readonly hostToken?: string;
  readonly tickets: readonly Ticket[];
  /** The first commitment that was seen. */
  readonly commitment?: string;
  /** The faces of each roll, as first seen. */
  readonly watched: readonly string[];
  readonly hasFollowedRematch?: boolean;
}

const VERSION = 1;
/** Keys that storage would not take. They last as long as the page. */
const unstored = new Map<string, Keys>();

export function keysFor(game: string): Keys {
  const stored = unstored.get(game) ?? readStored(`online/${game}`, VERSION);
  return Array.isArray(stored?.tickets) && Array.isArray(stored.watched)
    ? (stored as unknown as Keys)
    : { tickets: [], watched: [] };
}

/** It reads afresh, since another tab may be in the same game. */
export function changeKeys(game: string, change: (keys: Keys) => Partial<Keys>): Keys {
  const before = keysFor(game);
  const keys = { ...before, ...change(before) };
  if (writeStored(`online/${game}`, VERSION, keys)) unstored.delete(game);
  else unstored.set(game, keys);
  return keys;
}

export function bring(game: string, guests: readonly Guest[]): Keys {
  const tickets = guests.map(({ name, picture, piece, bot }) => ({ name, picture, piece, bot, token: randomWord() }));
  // People join before bots, and so go first.
  return changeKeys(game, (keys) => ({ tickets: [...keys.tickets, ...tickets].sort((a, b) => +a.bot - +b.bot) }));
}

/** 128 random bits. `randomUUID` is absent over plain HTTP. */
export function randomWord(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
