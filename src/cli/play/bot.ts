import { bestPlay } from "../../analysis/odds/live.js";
import type { Game } from "../../engine/game/game.js";
import { botAnswer } from "../../engine/game/internals.js";
import type { Move } from "../../engine/turn/move.js";

/** Plays for bots, and for everybody under `--auto`. */
export class Bot {
  readonly #game: Game;
  readonly #accuracies: readonly number[] | undefined;

  /** `accuracies` are by seat. */
  constructor(game: Game, accuracies: readonly number[] | undefined) {
    this.#game = game;
    this.#accuracies = accuracies;
  }

  /** Plays the current player's roll, or what is left of it. */
  playRoll(): Move {
    const game = this.#game;
    let move = game.question || game.pending ? null : game.roll();
    if (game.question) move = game.answer(botAnswer(game, this.#accuracies?.[game.currentPlayer?.seat ?? 0]));
    return move ?? this.choose();
  }

  choose(): Move {
    return this.#game.choose(bestPlay(this.#game, { accuracy: this.#accuracies }));
  }
}
