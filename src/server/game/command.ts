import { onlineMessages } from "../../protocol/messages.js";
import { type Caller, waitLeftMs } from "../../protocol/permissions.js";
import type { Fact } from "../../protocol/wire.js";
import type { Decision } from "../authority/decision.js";
import { onlineLimits } from "../limits.js";
import { Refusal } from "../refusal.js";
import type { Hidden } from "../store/event-log.js";
import type { Room } from "./room.js";

/** Who holds a token. Refuses one that is not for this game. */
export function callerIn(room: Room, tokenHash: string | undefined, now: number, isHostConnected: boolean): Caller {
  if (!tokenHash || !room.knowsToken(tokenHash)) throw new Refusal(401, "unauthorized", onlineMessages.noToken());
  const hasWaited = waitLeftMs(room.online, now, onlineLimits.absentSeconds) <= 0;
  return { isHost: tokenHash === room.hostHash, seat: room.seatOf(tokenHash), hasWaited, isHostConnected };
}

/** The decision to store a fact that is not a roll. Those are limited in number, since nothing in the game itself ends them. */
export function recordFact<Answer>(room: Room, fact: Fact, answer: Answer, hidden?: Hidden): Decision<Answer> {
  const most = onlineLimits.otherEvents;
  if (room.otherEvents >= most) throw new Refusal(409, "limit", onlineMessages.tooManyChanges({ most }));
  return { newEntries: [{ fact, hidden }], answer };
}
