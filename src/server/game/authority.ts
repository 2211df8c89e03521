import { currentSeatIn } from "../../protocol/online-game.js";
import { onlineLimits } from "../limits.js";
import { damagedGame, databaseAway, isRefusal, noSuchGame, Refusal } from "../refusal.js";
import type { Entry, EventLog, NewEntry } from "../store/event-log.js";
import { BEFORE_FIRST, type LogPosition } from "../store/store.js";
import { shortId } from "../tokens.js";
import { BotQueue } from "./bot-queue.js";
import type { Command, Decision } from "./command.js";
import { continueBots } from "./play-commands.js";
import { Room } from "./room.js";
import { type CachedRoom, RoomCache } from "./room-cache.js";

export interface AuthorityHooks {
  now(): number;
  /** A game with no event since this time is gone, whether or not it has been deleted yet. */
  keptSince(): number;
  /** Entries are durable, whether this node stored them or has just read them. */
  onEntries(game: string, entries: readonly Entry[], isOurs: boolean): void;
  onError(error: unknown): void;
}

/**
 * Runs commands in three steps: decide, store, apply. It knows no transport. The log is the truth and rooms are only a
 * cache of it, so any number of nodes can be authorities at once: whoever stores a `seq` first has decided it.
 */
export class Authority {
  readonly #log: EventLog;
  readonly #hooks: AuthorityHooks;
  readonly #rooms: RoomCache;
  readonly #bots = new BotQueue((game) => this.#playBots(game));
  /** Games in which a bot is to play, but its move could not be stored. */
  readonly #stalled = new Set<string>();
  #isClosing = false;

  constructor(log: EventLog, hooks: AuthorityHooks) {
    this.#log = log;
    this.#hooks = hooks;
    this.#rooms = new RoomCache(hooks.now, (game, { online }) => {
      if (online.members[currentSeatIn(online) ?? -1]?.bot && !this.#stalled.has(game)) this.#bots.add(game);
    });
  }

  get gamesInMemory(): number {
    return this.#rooms.size;
  }

  /** Stores a game's first entries, unless the game is there already. Either way it returns the room. */
  create(game: string, entries: readonly NewEntry[]): Promise<Room> {
    return this.#rooms.enqueue(game, async (cached) => {
      if (!this.#unlessExpired(cached)) await this.#storeAndApply(game, cached, entries);
      return cached.room ?? (await this.#catchUp(game, cached));
    });
  }

  /** Looks at a game as it is now. */
  read<Answer>(game: string, look: (room: Room) => Answer): Promise<Answer> {
    return this.#rooms.enqueue(game, async (cached) => look(await this.#catchUp(game, cached)));
  }

  /** Decides a command, stores what follows from it, and only then answers. */
  run<Answer>(game: string, command: Command<Answer>): Promise<Answer> {
    return this.#rooms.enqueue(game, (cached) => this.#execute(game, cached, command));
  }

  /** Reads what other nodes have stored. */
  refresh(game: string): void {
    this.read(game, () => null).catch(this.#hooks.onError);
  }

  /** Tries again where bots were held up. Nobody else has a move to send in those games. */
  retryBots(): void {
    for (const game of [...this.#stalled]) this.#bots.add(game);
  }

  evictIdle(): void {
    this.#rooms.evictIdle();
  }

  close(): Promise<void> {
    this.#isClosing = true;
    return this.#rooms.drain();
  }

  /** Optimistic concurrency: the log rejects a write from a stale room, so only refusals and repeats need a fresh read. */
  async #execute<Answer>(game: string, cached: CachedRoom, command: Command<Answer>): Promise<Answer> {
    const loaded = this.#unlessExpired(cached);
    const attempt = loaded && unlessRefused(command, loaded);
    if (attempt?.newEntries.length && (await this.#storeAndApply(game, cached, attempt.newEntries)))
      return attempt.answer;

    for (let rejectedAfter: LogPosition | undefined; ; ) {
      const room = await this.#catchUp(game, cached);
      const { seq, at } = room.online;
      // Without this, a database whose reads lag behind its writes would be asked again without end.
      if (rejectedAfter?.seq === seq && rejectedAfter.at === at)
        throw databaseAway(new Error("The database rejected a write, but shows no event that came before it."));
      const { newEntries, answer } = command(room);
      if (newEntries.length === 0 || (await this.#storeAndApply(game, cached, newEntries))) return answer;
      rejectedAfter = { seq, at };
    }
  }

  /** Returns false, having stored nothing, if the log has changed since the room last read it. */
  async #storeAndApply(game: string, cached: CachedRoom, newEntries: readonly NewEntry[]): Promise<boolean> {
    try {
      const entries = await this.#log.append(game, lastEventOf(cached), newEntries, this.#hooks.now());
      if (entries) this.#apply(game, cached, entries, true);
      return entries !== null;
    } catch (error) {
      // The commit may or may not have happened. Only the log knows, so the room is read afresh next time.
      cached.room = undefined;
      throw error;
    }
  }

  /** Loads the room, or brings it up to date with the log. */
  async #catchUp(game: string, cached: CachedRoom): Promise<Room> {
    try {
      await this.#replayNewEntries(game, cached);
    } catch (error) {
      // A room that was replayed in part must never be served as if it were the whole game.
      cached.room = undefined;
      throw error;
    }
    const room = this.#unlessExpired(cached);
    if (room) return room;
    throw noSuchGame();
  }

  async #replayNewEntries(game: string, cached: CachedRoom): Promise<void> {
    for (;;) {
      const entries = await this.#log.readAfter(game, lastEventOf(cached), onlineLimits.eventsInPage);
      if (entries === null) {
        this.#hooks.onError(new Error(`Game ${shortId(game)} has lost events, as after a restore. It is read afresh.`));
        cached.room = undefined;
        continue;
      }
      if (entries.length > 0) this.#apply(game, cached, entries, false);
      if (entries.length < onlineLimits.eventsInPage) return;
      // Replaying a long game leaves time for other games between its pages.
      await new Promise(setImmediate);
    }
  }

  #apply(game: string, cached: CachedRoom, entries: readonly Entry[], isOurs: boolean): void {
    for (const entry of entries) {
      try {
        if (cached.room) cached.room.apply(entry);
        else cached.room = new Room(entry);
      } catch (error) {
        throw damagedGame(game, entry.event.seq, error);
      }
    }
    this.#hooks.onEntries(game, entries, isOurs);
  }

  /** An expired game is gone at once, though its rows are deleted later. */
  #unlessExpired(cached: CachedRoom): Room | undefined {
    if (cached.room && cached.room.online.at < this.#hooks.keptSince()) cached.room = undefined;
    return cached.room;
  }

  async #playBots(game: string): Promise<void> {
    if (this.#isClosing) return;
    this.#stalled.delete(game);
    const playBatch = (cached: CachedRoom): Promise<null> =>
      this.#execute(game, cached, continueBots).catch((error: unknown) => {
        // With its room still loaded, the game would be queued again at once.
        cached.room = undefined;
        throw error;
      });
    await this.#rooms.enqueue(game, playBatch).catch((error: unknown) => {
      // Only a database that is away or full is worth another try. A missing or damaged game would fail for ever.
      if (error instanceof Refusal && error.status === 503) this.#stalled.add(game);
      this.#hooks.onError(error);
    });
  }
}

function lastEventOf({ room }: CachedRoom): LogPosition {
  return room?.online ?? BEFORE_FIRST;
}

function unlessRefused<Answer>(command: Command<Answer>, room: Room): Decision<Answer> | undefined {
  try {
    return command(room);
  } catch (error) {
    if (isRefusal(error)) return undefined;
    throw error;
  }
}
