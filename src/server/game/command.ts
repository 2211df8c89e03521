import type { Fact } from "../../protocol/wire.js";
import { onlineLimits } from "../limits.js";
import { Refusal } from "../refusal.js";
import type { NewEntry } from "../store/event-log.js";
import type { Room } from "./room.js";

/** What to store, and what to answer once it is stored. A repeated command stores nothing. */
export interface Decision<Answer> {
  readonly newEntries: readonly NewEntry[];
  readonly answer: Answer;
}

/** Decides from a room, without changing it. It may be asked again, if another node has got in first. */
export type Command<Answer> = (room: Room) => Decision<Answer>;

/** Who sent a command, and when. */
export interface Caller {
  readonly isHost: boolean;
  readonly seat: number | null;
  /** Whether nothing has happened in the game for a minute. */
  readonly hasWaited: boolean;
  readonly isHostConnected: boolean;
}

export function callerIn(room: Room, tokenHash: string | undefined, now: number, isHostConnected: boolean): Caller {
  const isHost = tokenHash === room.hostHash;
  // Someone who has left still holds a token for the game, so that leaving can be repeated.
  if (!isHost && (tokenHash === undefined || !room.joins.has(tokenHash))) {
    throw new Refusal(401, "unauthorized", 'Send a token for this game, as "Authorization: Bearer TOKEN".');
  }
  const seat = room.players.findIndex((player) => player.tokenHash === tokenHash);
  const hasWaited = now - room.waitingSince >= 1000 * onlineLimits.absentSeconds;
  return { isHost, seat: seat < 0 ? null : seat, hasWaited, isHostConnected };
}

/** The host, or any player once the host has been gone for a minute. */
export function isInCharge({ isHost, seat, hasWaited, isHostConnected }: Caller): boolean {
  return isHost || (seat !== null && hasWaited && !isHostConnected);
}

export function refuseUnless(isAllowed: boolean, message: string): void {
  if (!isAllowed) throw new Refusal(403, "forbidden", message);
}

export function repeat<Answer>(answer: Answer): Decision<Answer> {
  return { newEntries: [], answer };
}

/** Stores a fact that is not a roll. Those could otherwise be repeated without end. */
export function recordFact<Answer>(
  room: Room,
  fact: Fact,
  answer: Answer,
  hidden?: NewEntry["hidden"],
): Decision<Answer> {
  const rolls = room.progress ? room.progress.moves.length + room.progress.choices.size : 0;
  if (room.seq - rolls >= onlineLimits.otherEvents) {
    throw new Refusal(
      409,
      "limit",
      `This game has had its ${onlineLimits.otherEvents} changes of players and settings.`,
    );
  }
  return { newEntries: [{ fact, hidden }], answer };
}
