import type { Game } from "../engine/game/game.js";

/** A square that can be chosen, and its button's accessible name. */
export interface Target {
  readonly square: number;
  readonly label: string;
}

/** The targets of the choice that is due. `labelOf` is also told where the piece would come to rest. */
export function targetsIn(game: Game, labelOf: (square: number, rest: number) => string): Target[] {
  return (game.pending?.targets ?? []).map((square) => ({ square, label: labelOf(square, game.preview(square).to) }));
}

/** The number keys choose among targets, from 1. */
export function targetForKey<Item>(targets: readonly Item[], event: KeyboardEvent): Item | undefined {
  return event.ctrlKey || event.metaKey || event.altKey ? undefined : targets[Number(event.key) - 1];
}
