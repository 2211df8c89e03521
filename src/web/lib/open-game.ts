// Which game on this screen was showing last, so that the next visit goes straight back to it.

import { Game } from "../../engine/game/game.js";
import { isFromLaterRelease } from "../../engine/record/versions.js";
import { addGame, isInStorage, loadGame, parseSave } from "./saved-game.js";
import { moveToBackup, readStored, removeStored, writeStored } from "./storage.js";
import { isText } from "./type-guards.js";

const NAME = "open-game";
const VERSION = 1;
/** The first release kept just one game, under this name, with whether it was open. */
const ONLY_GAME = { name: "game", version: 1 };

export function loadOpenGame(): string | undefined {
  const id = migrateOnlyGame() ?? readStored(NAME, VERSION)?.id;
  return isText(id) && loadGame(id) ? id : undefined;
}

export function storeOpenGame(id: string | undefined): void {
  if (id !== undefined) writeStored(NAME, VERSION, { id });
  else if (readStored(NAME, VERSION)) removeStored(NAME);
}

/** Moves it in with the other games. Returns its id if it was open. */
function migrateOnlyGame(): string | undefined {
  const stored = readStored(ONLY_GAME.name, ONLY_GAME.version);
  if (!stored || isFromLaterRelease(stored.record)) return undefined;
  try {
    Game.fromRecord(stored.record);
    const id = addGame(parseSave(stored));
    if (isInStorage(id)) removeStored(ONLY_GAME.name);
    return stored.isOpen === true ? id : undefined;
  } catch {
    moveToBackup(ONLY_GAME.name);
    return undefined;
  }
}
