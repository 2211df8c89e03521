import type { Fields } from "./unchecked.js";

/** A deeply frozen copy, or undefined unless JSON holds the value faithfully in at most this many characters. */
export function frozenJsonCopy(value: unknown, mostCharacters: number): unknown {
  let parts = 0;
  try {
    const text = JSON.stringify(value, function (this: Fields, key, part: unknown) {
      // It differs from the original where a `toJSON` has replaced it, as a date's does.
      if (part !== this[key]) throw new TypeError();
      if (part === undefined && !Array.isArray(this)) return part;
      // Each part takes a character or more, so counting them stops a huge value early.
      if (!isPlain(part) || ++parts > mostCharacters) throw new TypeError();
      return part;
    });
    return !text || text.length > mostCharacters
      ? undefined
      : JSON.parse(text, (_, part: unknown) => Object.freeze(part));
  } catch {
    return undefined;
  }
}

function isPlain(part: unknown): boolean {
  if (typeof part !== "object") return typeof part === "string" || typeof part === "boolean" || Number.isFinite(part);
  // An object literal from another frame has that frame's `Object.prototype`, so only the depth can be compared.
  return part === null || Array.isArray(part) || !Object.getPrototypeOf(Object.getPrototypeOf(part) ?? part);
}
