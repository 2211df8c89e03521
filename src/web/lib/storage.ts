// The browser's storage may be full, blocked or missing. None of that may stop play.

import { type Fields, isFields } from "../../engine/unchecked.js";

const PREFIX = "snakes-and-ladders/";

export function storageKey(name: string): string {
  return PREFIX + name;
}

/** What was stored under a name, if it is of this version. Anything else is set aside, so that no write destroys it. */
export function readStored(name: string, version: number): Fields | undefined {
  try {
    const text = localStorage.getItem(storageKey(name));
    if (text === null) return undefined;
    const value: unknown = JSON.parse(text);
    if (isFields(value) && value.version === version) return value;
  } catch {
    // Dealt with below, like any other unusable value.
  }
  setAside(name);
  return undefined;
}

/** Returns whether it was stored. */
export function writeStored(name: string, version: number, value: object): boolean {
  try {
    localStorage.setItem(storageKey(name), JSON.stringify({ ...value, version }));
    return true;
  } catch {
    return false;
  }
}

export function setAside(name: string): void {
  try {
    const text = localStorage.getItem(storageKey(name));
    if (text !== null) localStorage.setItem(storageKey(`${name}-unreadable`), text);
    localStorage.removeItem(storageKey(name));
  } catch {
    // Storage that cannot be read cannot be overwritten either.
  }
}
