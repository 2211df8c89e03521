import type { Game } from "./game.js";

/** Picks one of `game.pending.targets`. */
export type Strategy = (game: Game) => number;

/** Takes the target from which the piece comes to rest highest. On a tie, the higher target. */
export function highestRest(game: Game): number {
  let best = { target: 0, rest: 0 };
  for (const target of game.pending?.targets ?? []) {
    const rest = game.preview(target).to;
    if (rest >= best.rest) best = { target, rest };
  }
  return best.target;
}
