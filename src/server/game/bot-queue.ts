import { onlineLimits } from "../limits.js";

/**
 * The games in which bots have more to play than one write holds. They take turns by batch, a few at once, and those
 * that have played least go first. So a family's short game never waits for long ones to end.
 */
export class BotQueue {
  /** How many batches each game has played since it was queued, oldest game first. */
  readonly #batchesPlayed = new Map<string, number>();
  readonly #waiting = new Set<string>();
  readonly #playing = new Set<string>();
  readonly #playBatch: (game: string) => Promise<void>;

  /** `playBatch` never rejects. It adds its game again if there is more to play. */
  constructor(playBatch: (game: string) => Promise<void>) {
    this.#playBatch = playBatch;
  }

  add(game: string): void {
    this.#waiting.add(game);
    if (!this.#batchesPlayed.has(game)) this.#batchesPlayed.set(game, 0);
    this.#startNext();
  }

  #startNext(): void {
    while (this.#playing.size < onlineLimits.botGamesAtOnce) {
      const game = this.#next();
      if (game === undefined) return;
      void this.#play(game);
    }
  }

  /**
   * Games count as equal until one has played twice as much. A long game so gets a run of batches, and is not dropped
   * from memory and replayed between every two, as it would be if hundreds took strict turns.
   */
  #next(): string | undefined {
    let next: string | undefined;
    let fewestDoublings = Number.POSITIVE_INFINITY;
    for (const [game, batches] of this.#batchesPlayed) {
      const doublings = Math.floor(Math.log2(batches + 1));
      if (doublings >= fewestDoublings || this.#playing.has(game)) continue;
      next = game;
      fewestDoublings = doublings;
    }
    return next;
  }

  async #play(game: string): Promise<void> {
    this.#waiting.delete(game);
    this.#playing.add(game);
    await this.#playBatch(game);
    this.#playing.delete(game);
    if (this.#waiting.has(game)) this.#batchesPlayed.set(game, (this.#batchesPlayed.get(game) ?? 0) + 1);
    else this.#batchesPlayed.delete(game);
    this.#startNext();
  }
}
