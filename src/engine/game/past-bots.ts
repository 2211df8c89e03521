// Undo and redo for people: each goes on until a person is to play, since a bot would only roll again at once.
// Among bots alone, they go one roll.

import type { Move } from "../turn/move.js";
import type { Game } from "./game.js";

/** A roll, whether it has been played or still awaits its answer or choice. */
export type SeatsRoll = Pick<Move, "seat" | "dice">;

/** The rolls of bots that went before any person are never taken back. */
export function canUndoPastBots(game: Game): boolean {
  return hasPeople(game) ? rollsOf(game).some(({ seat }) => !game.players[seat]?.bot) : game.canUndo;
}

/** Returns the rolls taken back, earliest first, or null if there was nothing to undo. Undoing `end()` takes none. */
export function undoPastBots(game: Game): SeatsRoll[] | null {
  if (!canUndoPastBots(game)) return null;
  const before = rollsOf(game);
  goPastBots(game, "undo");
  return before.slice(rollsOf(game).length);
}

/** Returns false if there was nothing to redo. */
export function redoPastBots(game: Game): boolean {
  if (!game.canRedo) return false;
  goPastBots(game, "redo");
  return true;
}

function goPastBots(game: Game, direction: "undo" | "redo"): void {
  let hasMoved = game[direction]();
  while (hasMoved && hasPeople(game) && game.currentPlayer?.bot) hasMoved = game[direction]();
}

function hasPeople({ players }: Game): boolean {
  return players.some(({ bot }) => !bot);
}

function rollsOf({ moves, question, pending, currentPlayer }: Game): SeatsRoll[] {
  const waiting = question ?? pending;
  return waiting && currentPlayer ? [...moves, { seat: currentPlayer.seat, dice: waiting.dice }] : moves;
}
