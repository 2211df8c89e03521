import type { GameRecord } from "../../engine/record.js";
import { isFields } from "../../engine/unchecked.js";
import { readStored, setAside, writeStored } from "./storage.js";

export const SAVE_NAME = "game";
const VERSION = 1;

/** A game on this screen, as the browser keeps it. The record is checked when it is played. */
export interface Save {
  readonly record: GameRecord;
  /** The name of each seat's picture. */
  readonly pictures: readonly string[];
  /** Whether the game was on the screen, and so should be again after a reload. */
  readonly isOpen: boolean;
}

export function loadSave(): Save | undefined {
  const stored = readStored(SAVE_NAME, VERSION);
  if (!stored) return undefined;
  if (isFields(stored.record) && isFields(stored.record.result) && Array.isArray(stored.pictures)) {
    return stored as unknown as Save;
  }
  setAside(SAVE_NAME);
  return undefined;
}

export function storeSave(save: Save): boolean {
  return writeStored(SAVE_NAME, VERSION, save);
}
