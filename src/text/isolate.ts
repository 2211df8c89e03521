// A name that runs the other way from its sentence would reorder the words around it, unless Unicode isolates it.

import type { LanguageSettings } from "./en/common.js";

type Direction = LanguageSettings["direction"];

const RIGHT_TO_LEFT = "\\u0590-\\u08ff\\ufb1d-\\ufdff\\ufe70-\\ufefc\\u{10800}-\\u{10fff}\\u{1e800}-\\u{1efff}";
const OVERRIDES = "\\u202a-\\u202e";
const AGAINST: Readonly<Record<Direction, RegExp>> = {
  ltr: new RegExp(`[${RIGHT_TO_LEFT}${OVERRIDES}]`, "u"),
  rtl: new RegExp(`(?![${RIGHT_TO_LEFT}])[\\p{L}${OVERRIDES}]`, "u"),
};
const ALREADY_ISOLATED = /\u2068[^\u2069]*\u2069/g;

/** A person's own words, ready for a sentence that runs in `direction`. Those that run the same way are unchanged. */
export function isolated(text: string, direction: Direction): string {
  return AGAINST[direction].test(text.replace(ALREADY_ISOLATED, "")) ? `\u2068${text}\u2069` : text;
}

/** For a sentence that becomes data, such as the name of a copy. */
export function withoutIsolates(text: string): string {
  return text.replace(/[\u2068\u2069]/g, "");
}

/** The same entries, each of which isolates the strings that it is given. So no screen or translator has to. */
export function withNamesIsolated<Entries>(entries: Entries, direction: Direction): Entries {
  const isolate = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(isolate);
    return typeof value === "string" ? isolated(value, direction) : value;
  };
  const wrap = (entry: unknown): unknown => {
    if (typeof entry === "function") return (...params: unknown[]) => entry(...params.map(isolate));
    if (typeof entry !== "object" || entry === null || Array.isArray(entry)) return entry;
    return Object.fromEntries(Object.entries(entry).map(([key, inner]) => [key, wrap(inner)]));
  };
  return wrap(entries) as Entries;
}
