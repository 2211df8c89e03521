import { onlineLimits } from "../limits.js";

/**
 * The games in which bots have more to play than one write holds. Only a few go on at once, each to its end, so the
 * rest need not stay in memory and cannot crowd out people's moves.
 */
export class BotQueue {
  readonly #waiting = new Set<string>();
  readonly #playing = new Set<string>();
  readonly #playBatch: (game: string) => Promise<void>;

  /** `playBatch` never rejects. It adds its game again if there is more to play. */
  constructor(playBatch: (game: string) => Promise<void>) {
    this.#playBatch = playBatch;
  }

  add(game: string): void {
    this.#waiting.add(game);
    this.#startNext();
  }

  #startNext(): void {
    for (const game of this.#waiting) {
      if (this.#playing.size >= onlineLimits.botGamesAtOnce) return;
      if (!this.#playing.has(game)) void this.#playOut(game);
    }
  }

  async #playOut(game: string): Promise<void> {
    this.#playing.add(game);
    while (this.#waiting.delete(game)) await this.#playBatch(game);
    this.#playing.delete(game);
    this.#startNext();
  }
}
