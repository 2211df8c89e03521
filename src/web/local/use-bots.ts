import { useEffect } from "preact/hooks";
import type { Game } from "../../engine/game/game.js";
import { botAnswer } from "../../engine/game/internals.js";
import { highestRest } from "../../engine/game/strategy.js";
import type { DisplayState } from "../game/playback/display-state.js";
import { useObservable } from "../lib/observable.js";
import { atChosenSpeed } from "../lib/preferences.js";
import { runJob } from "../odds/run-job.js";
import { activeTab } from "./active-tab.js";

/** A pause before a bot acts. The playback adds any more that is needed to read the last move. */
const THINKING_MS = 650;

/** Plays for the bots once animations have ended, but only in the active tab and while it is visible. */
export function useBots(game: Game, display: DisplayState, isPaused: boolean): void {
  const mayPlay = useObservable(activeTab).isThisTab && !isPaused;
  useEffect(() => {
    if (!mayPlay || display.isBusy || !game.currentPlayer?.bot) return undefined;
    let isCurrent = true;
    const playForBot = async (): Promise<void> => {
      const square = game.pending && (await runJob("bestPlay", game.toRecord()).catch(() => highestRest(game)));
      if (!isCurrent) return;
      if (game.question) game.answer(botAnswer(game));
      else if (square === null) game.roll();
      else game.choose(square);
    };
    const timer = setInterval(() => {
      if (document.hidden) return;
      clearInterval(timer);
      void playForBot();
    }, atChosenSpeed(THINKING_MS));
    return () => {
      isCurrent = false;
      clearInterval(timer);
    };
  }, [game, mayPlay, display.isBusy, display.idleCount]);
}
