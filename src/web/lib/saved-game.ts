import type { Warning } from "../../engine/common/errors.js";
import { type GameRecord, inLowestVersions, parseRecord } from "../../engine/record/record.js";
import { isFromLaterRelease } from "../../engine/record/versions.js";
import { moveToBackup, readStored, writeStored } from "./storage.js";
import { isListOf, isText } from "./type-guards.js";

const NAME = "game";
const VERSION = 1;

/** A game on this screen, as the browser keeps it. The record's outline is checked on reading, and the rest when it is played. */
export interface SavedGame {
  readonly record: GameRecord;
  /** The name of each seat's picture. */
  readonly pictures: readonly string[];
  /** Whether the game was on the screen, and so should be again after a reload. */
  readonly isOpen: boolean;
  /** What was ignored in the file that it has just come from. It is shown once, and never stored. */
  readonly warnings?: readonly Warning[];
}

/** The stored game as this tab last read or wrote it. Any difference from it is another tab's doing. */
let lastSeen: SavedGame | undefined;

const isSameGame = (one: SavedGame | undefined, other: SavedGame | undefined): boolean =>
  JSON.stringify(one?.record) === JSON.stringify(other?.record);

export function loadSave(): SavedGame | undefined {
  const stored = readSave();
  lastSeen = stored === "later" ? undefined : stored;
  return lastSeen;
}

/** The stored game, if another tab has changed it since this one last looked. */
export function takeNewerSave(): SavedGame | undefined {
  const before = lastSeen;
  return isSameGame(before, loadSave()) ? undefined : lastSeen;
}

/** A record has versions of its own, so a later release can have written it even where the save's version is ours. */
function readSave(): SavedGame | "later" | undefined {
  const stored = readStored(NAME, VERSION);
  if (!stored) return undefined;
  const { record, pictures, isOpen } = stored;
  if (isFromLaterRelease(record)) return "later";
  try {
    return {
      record: inLowestVersions(parseRecord(record)),
      pictures: isListOf(pictures, isText) ? pictures : [],
      isOpen: isOpen === true,
    };
  } catch {
    moveToBackup(NAME);
    return undefined;
  }
}

/** Moves a save that failed to open out of the way, unless another game has been stored since. */
export function moveSaveToBackup(save: SavedGame): void {
  if (isSameGame(save, loadSave())) moveToBackup(NAME);
}

/**
 * Returns whether the game is stored. An unchanged game is not written again, since
 * that could undo another tab's roll.
 */
export function storeSave({ warnings, ...save }: SavedGame): boolean {
  if (isSameGame(save, lastSeen) && save.isOpen === lastSeen?.isOpen && `${save.pictures}` === `${lastSeen.pictures}`)
    return true;
  const isStored = readSave() !== "later" && writeStored(NAME, VERSION, save);
  if (isStored) lastSeen = save;
  return isStored;
}
