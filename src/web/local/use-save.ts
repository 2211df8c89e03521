import { useLayoutEffect, useState } from "preact/hooks";
import type { Game } from "../../engine/game/game.js";
import { type SavedGame, storeSave, takeNewerSave } from "../lib/saved-game.js";

/**
 * Stores each roll as it is made, before it is shown, and returns whether storing works. If another tab has played
 * on, its game is handed to `onNewerSave` and is never overwritten.
 */
export function useSave(game: Game, current: () => SavedGame, onNewerSave: (newer: SavedGame) => void): boolean {
  const [isSaved, setSaved] = useState(true);
  useLayoutEffect(() => {
    let isOutdated = false;
    const checkOtherTabs = (): void => {
      const newer = takeNewerSave();
      if (!newer) return;
      isOutdated = true;
      onNewerSave(newer);
    };
    const store = (): void => {
      // A suspended tab misses storage events, so check before every write.
      checkOtherTabs();
      if (!isOutdated) setSaved(storeSave(current()));
    };
    store();
    const unsubscribes = (["move", "choice", "undo"] as const).map((type) => game.on(type, store));
    addEventListener("storage", checkOtherTabs);
    addEventListener("pageshow", checkOtherTabs);
    return () => {
      removeEventListener("storage", checkOtherTabs);
      removeEventListener("pageshow", checkOtherTabs);
      for (const unsubscribe of unsubscribes) unsubscribe();
    };
  }, [game]);
  return isSaved;
}
