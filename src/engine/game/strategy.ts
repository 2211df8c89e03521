// How a seat that nobody plays answers and chooses.

import { botAnswerAt } from "../dice/bot-answer.js";
import type { Dice } from "../dice/dice.js";
import type { Move } from "../turn/move.js";
import type { GameState, Pending } from "../turn/state.js";

/** Whether a bot gets the question that is due right. */
export function botAnswerIn(state: GameState, dice: Dice, accuracy: number): boolean {
  return botAnswerAt(dice, state.rolls, accuracy, [...state.squares, ...(state.question?.dice ?? [])]);
}

/** The default strategy: the target from which the piece comes to rest highest. On a tie, the higher target. */
export function highestRest(game: { readonly pending: Pending | null; preview(square: number): Move }): number {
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
