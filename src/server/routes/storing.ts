// What the routes of games and of races share: how they are declared, and how they pay for what they store.

import type { FastifyRequest, RouteShorthandOptions } from "fastify";
import type { Warning } from "../../engine/common/errors.js";
import { ignoredFields } from "../../engine/common/ignored-fields.js";
import type { FieldOwner } from "../../engine/common/messages.js";
import type { Authority } from "../authority/authority.js";
import type { Command } from "../authority/decision.js";
import type { LoggedRoom } from "../authority/room-cache.js";
import type { AnyFact, NewEntry } from "../store/event-log.js";
import { clientAddress } from "../traffic/client-address.js";
import type { StorageQuota } from "../traffic/storage-quota.js";
import { describe, type Schema } from "./schemas.js";

const MOST_WARNINGS = 20;

/** A fault in the body is kept for the handler, which looks at the token first. */
export function postOptions(...about: Parameters<typeof describe>): RouteShorthandOptions {
  return { schema: describe(...about), attachValidation: true };
}

/** The same command, but refused if it would store more than the request's address may. */
export function withinQuota<Room, Answer, Logged extends AnyFact>(
  quota: StorageQuota | undefined,
  request: FastifyRequest,
  log: string,
  command: Command<Room, Answer, Logged>,
): Command<Room, Answer, Logged> {
  if (!quota) return command;
  return (room) => {
    const decision = command(room);
    const [first] = decision.newEntries;
    if (first) quota.admit(clientAddress(request.ip), log, first.fact);
    return decision;
  };
}

/** Creates a room, unless it is there already. Only if it may be stored are its entries asked for. */
export async function createWithinQuota<Room extends LoggedRoom<Logged>, Logged extends AnyFact>(
  quota: StorageQuota | undefined,
  request: FastifyRequest,
  authority: Authority<Room, Logged>,
  log: string,
  entries: () => Promise<readonly NewEntry<Logged>[]> | readonly NewEntry<Logged>[],
): Promise<Room> {
  let admitted: readonly NewEntry<Logged>[];
  try {
    quota?.admit(clientAddress(request.ip), log, { type: "created" });
    admitted = await entries();
  } catch (refusal) {
    // A repeat stores nothing, so it still gets the first answer.
    return authority.read(log, (room) => room).catch(() => Promise.reject(refusal));
  }
  return authority.create(log, admitted);
}

export function ignoredIn(owner: FieldOwner, body: unknown, schema: Schema): Warning[] {
  return ignoredFields(owner, [body], Object.keys(schema.properties ?? {}));
}

/** The field is left out where there is nothing to say, and is kept short however much there is. */
export function warningsField(warnings: readonly Warning[]): { warnings?: Warning[] } {
  return warnings.length > 0 ? { warnings: warnings.slice(0, MOST_WARNINGS) } : {};
}
