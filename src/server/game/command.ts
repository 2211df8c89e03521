// What all commands share. Checks run in this order: the token (401), the body (400), a repeat, the moment (409), and the
// permission (403). The limit on the number of events comes last, since only a command that is allowed would add one.

import type { Message } from "../../engine/common/messages.js";
import { type Caller, waitLeftMs } from "../../protocol/permissions.js";
import type { Fact } from "../../protocol/wire.js";
import { onlineLimits } from "../limits.js";
import { onlineMessages } from "../messages.js";
import { Refusal } from "../refusal.js";
import type { Hidden, NewEntry } from "../store/event-log.js";
import type { Room } from "./room.js";

/** What to store, and what to answer once it is stored. A repeated command stores nothing. */
export interface Decision<Answer> {
  readonly newEntries: readonly NewEntry[];
  readonly answer: Answer;
}

/** Decides from a room, without changing it. It may be asked again, if another node has stored something first. */
export type Command<Answer> = (room: Room) => Decision<Answer>;

/** Who holds a token. Refuses one that is not for this game. */
export function callerIn(room: Room, tokenHash: string | undefined, now: number, isHostConnected: boolean): Caller {
  if (!tokenHash || !room.knowsToken(tokenHash)) throw new Refusal(401, "unauthorized", onlineMessages.noToken());
  const hasWaited = waitLeftMs(room.online, now, onlineLimits.absentSeconds) <= 0;
  return { isHost: tokenHash === room.hostHash, seat: room.seatOf(tokenHash), hasWaited, isHostConnected };
}

export function forbidUnless(isAllowed: boolean, why: () => Message): void {
  if (!isAllowed) throw new Refusal(403, "forbidden", why());
}

export function repeat<Answer>(answer: Answer): Decision<Answer> {
  return { newEntries: [], answer };
}

/** The decision to store a fact that is not a roll. Those are limited in number, since nothing in the game itself ends them. */
export function recordFact<Answer>(room: Room, fact: Fact, answer: Answer, hidden?: Hidden): Decision<Answer> {
  const most = onlineLimits.otherEvents;
  if (room.otherEvents >= most) throw new Refusal(409, "limit", onlineMessages.tooManyChanges({ most }));
  return { newEntries: [{ fact, hidden }], answer };
}
