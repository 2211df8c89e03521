// The browser's storage may be full, blocked or missing. None of that may stop play.

import { type Fields, isFields } from "../../engine/common/unchecked.js";
import { isNewer } from "../../engine/common/version.js";

const PREFIX = "snakes-and-ladders/";
const SET_ASIDE = "-unreadable";

export function storageKey(name: string): string {
  return PREFIX + name;
}

/** The names that are stored under a prefix of their own. */
export function storedNames(prefix: string): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(storageKey(prefix)) && !key.endsWith(SET_ASIDE))
      .map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/**
 * What was stored under a name, if it is of this version. What a later release stored is left where it is.
 * Anything else is set aside, so that no write destroys it.
 */
export function readStored(name: string, version: number): Fields | undefined {
  const value = parsed(name);
  if (value?.version === version) return value;
  if (!isNewer(value?.version, version)) backUpUnreadable(name);
  return undefined;
}

/** Returns whether it was stored. It looks first, since a later release may be open in another tab. */
export function writeStored(name: string, version: number, value: object): boolean {
  if (isNewer(parsed(name)?.version, version)) return false;
  try {
    localStorage.setItem(storageKey(name), JSON.stringify({ ...value, version }));
    return true;
  } catch {
    return false;
  }
}

export function removeStored(name: string): void {
  try {
    localStorage.removeItem(storageKey(name));
  } catch {
    // Blocked storage holds nothing to remove.
  }
}

export function backUpUnreadable(name: string): void {
  try {
    const text = localStorage.getItem(storageKey(name));
    if (text === null) return;
    localStorage.setItem(storageKey(name + SET_ASIDE), text);
    localStorage.removeItem(storageKey(name));
  } catch {
    // Storage that cannot be read cannot be overwritten either.
  }
}

function parsed(name: string): Fields | undefined {
  try {
    const value: unknown = JSON.parse(localStorage.getItem(storageKey(name)) ?? "null");
    return isFields(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
