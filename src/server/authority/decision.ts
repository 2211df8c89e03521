// What all commands share. Checks run in this order: the token (401), the body (400), a repeat, the moment (409), and the
// permission (403). The limit on the number of events comes last, since only a command that is allowed would add one.

import type { Message } from "../../engine/common/messages.js";
import type { Fact } from "../../protocol/wire.js";
import { Refusal } from "../refusal.js";
import type { AnyFact, NewEntry } from "../store/event-log.js";

/** What to store, and what to answer once it is stored. A repeated command stores nothing. */
export interface Decision<Answer, Logged extends AnyFact = Fact> {
  readonly newEntries: readonly NewEntry<Logged>[];
  readonly answer: Answer;
}

/** Decides from a room, without changing it. It may be asked again, if another node has stored something first. */
export type Command<Room, Answer, Logged extends AnyFact> = (room: Room) => Decision<Answer, Logged>;

export function repeat<Answer>(answer: Answer): Decision<Answer, never> {
  return { newEntries: [], answer };
}

export function forbidUnless(isAllowed: boolean, why: () => Message): void {
  if (!isAllowed) throw new Refusal(403, "forbidden", why());
}
