import { onlineLimits } from "../limits.js";
import { damagedGame, databaseAway, isRefusal, isRefusedWrite, type Refusal } from "../refusal.js";
import type { AnyFact, Entry, EventLog, NewEntry } from "../store/event-log.js";
import { BEFORE_FIRST, type LogPosition } from "../store/store.js";
import { shortId } from "../tokens.js";
import type { Command, Decision } from "./decision.js";
import { type CachedRoom, type LoggedRoom, RoomCache } from "./room-cache.js";

/** What an authority guards: games, or races. */
export interface RoomKind<Room, Logged extends AnyFact> {
  open(first: Entry<Logged>): Room;
  notFound(): Refusal;
}

export interface AuthorityHooks<Logged extends AnyFact> {
  now(): number;
  /** A room with no event since this time is gone, whether or not it has been deleted yet. */
  keptSince(): number;
  /** Entries are durable, whether this node stored them or has just read them. */
  onEntries(id: string, entries: readonly Entry<Logged>[], isOurs: boolean): void;
  onError(error: unknown): void;
}

/**
 * Runs commands in three steps: decide, store, apply. It knows no transport. The log is the truth and rooms are only a
 * cache of it, so any number of nodes can be authorities at once: whoever stores a `seq` first has decided it.
 */
export class Authority<Room extends LoggedRoom<Logged>, Logged extends AnyFact> {
  readonly #log: EventLog;
  readonly #kind: RoomKind<Room, Logged>;
  readonly #hooks: AuthorityHooks<Logged>;
  readonly #rooms: RoomCache<Room>;

  constructor(log: EventLog, kind: RoomKind<Room, Logged>, hooks: AuthorityHooks<Logged>) {
    this.#log = log;
    this.#kind = kind;
    this.#hooks = hooks;
    this.#rooms = new RoomCache(hooks.now, (id, room) => this.onIdle(id, room));
  }

  get roomsInMemory(): number {
    return this.#rooms.size;
  }

  /** Stores a room's first entries, unless it is there already. Either way it returns the room. */
  create(id: string, entries: readonly NewEntry<Logged>[]): Promise<Room> {
    return this.#rooms.enqueue(id, async (cached) => {
      if (!this.#unlessExpired(cached)) await this.#storeAndApply(id, cached, entries);
      return cached.room ?? (await this.#catchUp(id, cached));
    });
  }

  /** Looks at a room as it is now. */
  read<Answer>(id: string, look: (room: Room) => Answer): Promise<Answer> {
    return this.#rooms.enqueue(id, async (cached) => look(await this.#catchUp(id, cached)));
  }

  /** Decides a command, stores what follows from it, and only then answers. */
  run<Answer>(id: string, command: Command<Room, Answer, Logged>): Promise<Answer> {
    return this.#rooms.enqueue(id, (cached) => this.#execute(id, cached, command));
  }

  /** Reads what other nodes have stored. */
  refresh(id: string): void {
    this.read(id, () => null).catch(this.#hooks.onError);
  }

  /** Deletes a room and its log, unless `check` throws. */
  delete(id: string, check: (room: Room) => void): Promise<void> {
    return this.#rooms.enqueue(id, async (cached) => {
      check(await this.#catchUp(id, cached));
      cached.room = undefined;
      await this.#log.delete(id);
    });
  }

  evictIdle(): void {
    this.#rooms.evictIdle();
  }

  close(): Promise<void> {
    return this.#rooms.drain();
  }

  /** Called when a loaded room has nothing left in its queue. */
  protected onIdle(_id: string, _room: Room): void {}

  /** As `run`, but the room is dropped from memory if the command fails. */
  protected runOrUnload<Answer>(id: string, command: Command<Room, Answer, Logged>): Promise<Answer> {
    return this.#rooms.enqueue(id, (cached) =>
      this.#execute(id, cached, command).catch((error: unknown) => {
        cached.room = undefined;
        throw error;
      }),
    );
  }

  /** Optimistic concurrency: the log rejects a write from a stale room, so only refusals and repeats need a fresh read. */
  async #execute<Answer>(
    id: string,
    cached: CachedRoom<Room>,
    command: Command<Room, Answer, Logged>,
  ): Promise<Answer> {
    const loaded = this.#unlessExpired(cached);
    const attempt = loaded && unlessRefused(command, loaded);
    if (attempt?.newEntries.length && (await this.#storeAndApply(id, cached, attempt.newEntries)))
      return attempt.answer;

    for (let rejectedAfter: LogPosition | undefined; ; ) {
      const room = await this.#catchUp(id, cached);
      const { seq, at } = room.last;
      // Without this, a database whose reads lag behind its writes would be asked again without end.
      if (rejectedAfter?.seq === seq && rejectedAfter.at === at)
        throw databaseAway(new Error("The database rejected a write, but shows no event that came before it."));
      const { newEntries, answer } = command(room);
      if (newEntries.length === 0 || (await this.#storeAndApply(id, cached, newEntries))) return answer;
      rejectedAfter = { seq, at };
    }
  }

  /** Returns false, having stored nothing, if the log has changed since the room last read it. */
  async #storeAndApply(
    id: string,
    cached: CachedRoom<Room>,
    newEntries: readonly NewEntry<Logged>[],
  ): Promise<boolean> {
    try {
      const entries = await this.#log.append(id, cached.room?.last ?? BEFORE_FIRST, newEntries, this.#hooks.now());
      if (entries) this.#apply(id, cached, entries, true);
      return entries !== null;
    } catch (error) {
      // The commit may or may not have happened. Only the log knows, so the room is read afresh next time.
      // A full database would otherwise have a long race replayed for each of its rolls.
      if (!isRefusedWrite(error)) cached.room = undefined;
      throw error;
    }
  }

  /** Loads the room, or brings it up to date with the log. */
  async #catchUp(id: string, cached: CachedRoom<Room>): Promise<Room> {
    try {
      await this.#replayNewEntries(id, cached);
    } catch (error) {
      // A room that was replayed in part must never be served as if it were the whole.
      cached.room = undefined;
      throw error;
    }
    const room = this.#unlessExpired(cached);
    if (room) return room;
    throw this.#kind.notFound();
  }

  async #replayNewEntries(id: string, cached: CachedRoom<Room>): Promise<void> {
    for (;;) {
      const entries = await this.#log.readAfter<Logged>(
        id,
        cached.room?.last ?? BEFORE_FIRST,
        onlineLimits.eventsInPage,
      );
      if (entries === null) {
        this.#hooks.onError(
          new Error(`Game ${shortId(id)} has lost events, as after a restore or a deletion. It is read afresh.`),
        );
        cached.room = undefined;
        continue;
      }
      if (entries.length > 0) this.#apply(id, cached, entries, false);
      if (entries.length < onlineLimits.eventsInPage) return;
      // Replaying a long log leaves time for other rooms between its pages.
      await new Promise(setImmediate);
    }
  }

  #apply(id: string, cached: CachedRoom<Room>, entries: readonly Entry<Logged>[], isOurs: boolean): void {
    for (const entry of entries) {
      try {
        if (cached.room) cached.room.apply(entry);
        else cached.room = this.#kind.open(entry);
      } catch (error) {
        throw damagedGame(id, entry.event.seq, error);
      }
    }
    this.#hooks.onEntries(id, entries, isOurs);
  }

  /** An expired room is gone at once, though its rows are deleted later. */
  #unlessExpired(cached: CachedRoom<Room>): Room | undefined {
    if (cached.room && cached.room.last.at < this.#hooks.keptSince()) cached.room = undefined;
    return cached.room;
  }
}

function unlessRefused<Room, Answer, Logged extends AnyFact>(
  command: Command<Room, Answer, Logged>,
  room: Room,
): Decision<Answer, Logged> | undefined {
  try {
    return command(room);
  } catch (error) {
    if (isRefusal(error)) return undefined;
    throw error;
  }
}
