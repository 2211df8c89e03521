import type { Game } from "../engine/game/game.js";
import type { Move } from "../engine/turn/move.js";
import type { Pending } from "../engine/turn/state.js";

/** What a game's events mean for a screen. */
export interface GameFollower {
  /** A move was made, or made again. It is shown after those before it. */
  onMove(move: Move): void;
  /** A roll waits for an answer or a choice. */
  onPending(pending: Pending, isQuestion: boolean): void;
  /** What is waiting to be shown is out of date. `undone` is the move that was taken back, if one was. */
  onReset(undone: Move | null): void;
  /** The game changed in a way that moves no piece. */
  onChange(): void;
}

/** Returns the function that stops following. */
export function followGame(game: Game, { onMove, onPending, onReset, onChange }: GameFollower): () => void {
  const unsubscribes = [
    game.on("move", onMove),
    game.on("question", (question) => onPending(question, true)),
    game.on("choice", (pending) => onPending(pending, false)),
    game.on("redo", (move) => (move ? onMove(move) : onReset(null))),
    game.on("undo", onReset),
    game.on("join", onChange),
    game.on("start", onChange),
    game.on("finish", onChange),
  ];
  return () => {
    for (const unsubscribe of unsubscribes) unsubscribe();
  };
}
