import { currentSeatIn } from "../../protocol/online-game.js";
import type { Fact } from "../../protocol/wire.js";
import { Authority, type AuthorityHooks } from "../authority/authority.js";
import { noSuchGame, Refusal } from "../refusal.js";
import type { EventLog } from "../store/event-log.js";
import { BotQueue } from "./bot-queue.js";
import { continueBots } from "./play-commands.js";
import { Room } from "./room.js";

/** The authority over games, which also keeps their bots playing. */
export class GameAuthority extends Authority<Room, Fact> {
  readonly #bots = new BotQueue((game) => this.#playBots(game));
  /** Games in which a bot is to play, but its move could not be stored. */
  readonly #stalled = new Set<string>();
  readonly #onError: (error: unknown) => void;
  #isClosing = false;

  constructor(log: EventLog, hooks: AuthorityHooks<Fact>) {
    super(log, { open: (first) => new Room(first), notFound: noSuchGame }, hooks);
    this.#onError = hooks.onError;
  }

  /** Tries again where bots were held up. Nobody else has a move to send in those games. */
  retryBots(): void {
    for (const game of [...this.#stalled]) this.#bots.add(game);
  }

  override close(): Promise<void> {
    this.#isClosing = true;
    return super.close();
  }

  protected override onIdle(game: string, { online }: Room): void {
    if (online.members[currentSeatIn(online) ?? -1]?.bot && !this.#stalled.has(game)) this.#bots.add(game);
  }

  async #playBots(game: string): Promise<void> {
    if (this.#isClosing) return;
    this.#stalled.delete(game);
    // With its room still loaded after a failure, the game would be queued again at once.
    await this.runOrUnload(game, continueBots).catch((error: unknown) => {
      // Only a database that is away or full is worth another try. A missing or damaged game would fail for ever.
      if (error instanceof Refusal && error.status === 503) this.#stalled.add(game);
      this.#onError(error);
    });
  }
}
