import { followGame } from "../board-view/follow-game.js";
import type { Game } from "../engine/game/game.js";
import type { Display } from "./display.js";

/** Keeps a display in step with a game. Returns the function that stops. */
export function follow(game: Game, display: Display): () => void {
  // A listener may roll, so a display that catches up can be ahead of the events that it has yet to hear.
  let movesShown = game.moves.length;
  return followGame(game, {
    onMove: (move) => {
      if (move.index >= movesShown) void display.show(move);
    },
    onPending: () => display.refresh(),
    onReset: (undone) => {
      movesShown = game.moves.length;
      display.catchUp(undone);
    },
    onChange: () => (game.status === "not-started" ? display.catchUp() : display.refresh()),
  });
}
