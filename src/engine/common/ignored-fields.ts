import type { Warning } from "./errors.js";
import { commonMessages, type FieldOwner } from "./messages.js";
import { isFields } from "./unchecked.js";

/** Warns of each field that these objects have beyond the known ones, once however many of them have it. */
export function ignoredFields(owner: FieldOwner, items: Iterable<unknown>, known: readonly string[]): Warning[] {
  const unknown = new Set<string>();
  for (const item of items) {
    if (!isFields(item)) continue;
    for (const key of Object.keys(item)) if (!known.includes(key) && item[key] !== undefined) unknown.add(key);
  }
  return [...unknown].map((field) => ({ code: "ignored", ...commonMessages.ignoredField({ owner, field }) }));
}
