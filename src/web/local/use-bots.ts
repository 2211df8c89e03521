import { useEffect } from "preact/hooks";
import type { Game } from "../../engine/game/game.js";
import { highestRest } from "../../engine/game/strategy.js";
import type { DisplayState } from "../game/playback.js";
import { useObservable } from "../lib/observable.js";
import { atChosenSpeed } from "../lib/preferences.js";
import { runJob } from "../odds/run-job.js";
import { tab } from "./active-tab.js";

/** Time to read what the last player did. */
const THINKING_MS = 650;

/** Plays for the bots, whenever the screen has caught up and someone is there to see. */
export function useBots(game: Game, display: DisplayState, isPaused: boolean): void {
  const mayPlay = useObservable(tab).leads && !isPaused;
  useEffect(() => {
    if (!mayPlay || display.isBusy || !game.currentPlayer?.bot) return undefined;
    let isWanted = true;
    const act = async (): Promise<void> => {
      const square = game.pending && (await runJob("bestPlay", game.toRecord()).catch(() => highestRest(game)));
      if (!isWanted) return;
      if (square === null) game.roll();
      else game.choose(square);
    };
    const timer = setInterval(() => {
      if (document.hidden) return;
      clearInterval(timer);
      void act();
    }, atChosenSpeed(THINKING_MS));
    return () => {
      isWanted = false;
      clearInterval(timer);
    };
  }, [game, mayPlay, display.isBusy, display.idleCount]);
}
