import type { Game } from "./game.js";

/** Picks one of `game.pending.targets`. */
export type Strategy = (game: Game) => number;

/** Takes the target from which the piece comes to rest highest. On a tie, the higher target. */
export function highestRest(game: Game): number {
  return highestAmong(game.pending?.targets ?? [], (target) => game.preview(target).to);
}

export function highestAmong(targets: readonly number[], restFrom: (target: number) => number): number {
  let best = { target: 0, rest: 0 };
  for (const target of targets) {
    const rest = restFrom(target);
    if (rest >= best.rest) best = { target, rest };
  }
  return best.target;
}
