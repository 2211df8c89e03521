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

/** The stored game as this tab last saw it, by which it can tell another tab's moves from its own. */
let seen: Save | undefined;

const isSameGame = (one: Save | undefined, other: Save | undefined): boolean =>
  JSON.stringify(one?.record) === JSON.stringify(other?.record);

export function loadSave(): Save | undefined {
  seen = readSave();
  return seen;
}

/** The stored game, if another tab has changed it since this one last looked. */
export function takeNewerSave(): Save | undefined {
  const before = seen;
  return isSameGame(before, loadSave()) ? undefined : seen;
}

function readSave(): Save | undefined {
  const stored = readStored(SAVE_NAME, VERSION);
  if (!stored) return undefined;
  if (isFields(stored.record) && isFields(stored.record.result) && Array.isArray(stored.pictures)) {
    return stored as unknown as Save;
  }
  setAside(SAVE_NAME);
  return undefined;
}

/** Returns whether it is stored. What is there already is not written again, since that could undo another tab's roll. */
export function storeSave(save: Save): boolean {
  if (isSameGame(save, seen) && save.isOpen === seen?.isOpen && `${save.pictures}` === `${seen.pictures}`) return true;
  const isStored = writeStored(SAVE_NAME, VERSION, save);
  if (isStored) seen = save;
  return isStored;
}
