import type { Game } from "./game.js";

/**
 * Undoes or redoes one roll, and then goes on until a person is to play: a bot would only roll again at once.
 * Among bots alone it goes one roll. Returns false if there was nothing to undo or redo.
 */
export function undoOrRedoPastBots(game: Game, direction: "undo" | "redo"): boolean {
  if (!game[direction]()) return false;
  const hasPeople = game.players.some(({ bot }) => !bot);
  let hasMoved = true;
  while (hasMoved && hasPeople && game.currentPlayer?.bot) hasMoved = game[direction]();
  return true;
}
