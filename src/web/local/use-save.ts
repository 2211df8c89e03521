import { useLayoutEffect, useState } from "preact/hooks";
import type { Game } from "../../engine/game/game.js";
import { type SavedGame, storeSave, takeNewerSave } from "../lib/saved-game.js";

/**
 * Stores each roll as it is made, before it is shown, and returns whether the browser is keeping them.
 * If another tab has played on, its game is handed to `onOvertaken` and is never overwritten.
 */
export function useSave(game: Game, current: () => SavedGame, onOvertaken: (newer: SavedGame) => void): boolean {
  const [isKept, setKept] = useState(true);
  useLayoutEffect(() => {
    let isOvertaken = false;
    const follow = (): void => {
      const newer = takeNewerSave();
      if (!newer) return;
      isOvertaken = true;
      onOvertaken(newer);
    };
    const keep = (): void => {
      // A tab that was asleep has heard of no change, so look before every write.
      follow();
      if (!isOvertaken) setKept(storeSave(current()));
    };
    keep();
    const stops = (["move", "choice", "undo"] as const).map((type) => game.on(type, keep));
    addEventListener("storage", follow);
    addEventListener("pageshow", follow);
    return () => {
      removeEventListener("storage", follow);
      removeEventListener("pageshow", follow);
      for (const stop of stops) stop();
    };
  }, [game]);
  return isKept;
}
