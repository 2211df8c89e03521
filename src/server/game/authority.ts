import type { Ruleset } from "../../engine/turn/ruleset.js";
import type { GameEvent } from "../../protocol/wire.js";
import { onlineLimits } from "../limits.js";
import { damagedGame, databaseAway, isDatabaseAway, isRefusal, noSuchGame, Refusal } from "../refusal.js";
import type { Entry, EventLog, NewEntry } from "../store/event-log.js";
import { BEFORE_FIRST } from "../store/store.js";
import { shortId } from "../tokens.js";
import { BotQueue } from "./bot-queue.js";
import type { Command, Decision } from "./command.js";
import { BYTES_FOR_ROOMS, BYTES_PER_EVENT, bytesOf } from "./memory.js";
import { continueBots } from "./play-commands.js";
import { Room } from "./room.js";

export interface AuthorityHooks {
  now(): number;
  /** A game with no event since this time is gone, whether or not it has been deleted yet. */
  keptSince(): number;
  /** Events are durable, whether this node stored them or has just learnt of them. */
  onEvents(game: string, events: readonly GameEvent[], isOurs: boolean): void;
  onError(error: unknown): void;
}

/** One game's place on this node: its queue of jobs, and its room if that is loaded. */
interface Slot {
  room: Room | undefined;
  tail: Promise<unknown>;
  jobs: number;
  usedAt: number;
  /** The last error with which a job found the database away. */
  outage?: unknown;
}

const IDLE_MS = 120_000;

/**
 * Decides what happens in games, and knows no transport. The log is the truth and rooms are only a cache of it,
 * so any number of nodes can be authorities at once: whoever stores a `seq` first has decided it.
 */
export class Authority {
  readonly #log: EventLog;
  readonly #hooks: AuthorityHooks;
  readonly #slots = new Map<string, Slot>();
  readonly #bots = new BotQueue((game) => this.#playBots(game));
  /** Games in which a bot is to play, but its move could not be stored. */
  readonly #stalled = new Set<string>();
  /** What the rooms that fitted held at the last count, plus all that has been loaded since. */
  #bytes = 0;
  #isClosing = false;

  constructor(log: EventLog, hooks: AuthorityHooks) {
    this.#log = log;
    this.#hooks = hooks;
  }

  get gamesInMemory(): number {
    return this.#slots.size;
  }

  /** Stores a game's first entry, unless the game is there already. Either way it returns the room. */
  create(game: string, first: NewEntry): Promise<Room> {
    return this.#inTurn(game, async (slot) => {
      const [entry] = (slot.room ? null : await this.#append(game, slot, [first])) ?? [];
      if (entry) this.#apply(game, slot, [entry], true);
      return slot.room ?? (await this.#catchUp(game, slot));
    });
  }

  /** Looks at a game as it is now. */
  read<Answer>(game: string, look: (room: Room) => Answer): Promise<Answer> {
    return this.#inTurn(game, async (slot) => look(await this.#catchUp(game, slot)));
  }

  /** Decides a command, stores what follows from it, and only then answers. */
  run<Answer>(game: string, command: Command<Answer>): Promise<Answer> {
    return this.#inTurn(game, (slot) => this.#decide(game, slot, command));
  }

  /** Learns what other nodes have stored. */
  refresh(game: string): void {
    this.read(game, () => null).catch(this.#hooks.onError);
  }

  /** Tries again where bots were held up. Nobody else has a move to send in those games. */
  retryBots(): void {
    for (const game of [...this.#stalled]) this.#bots.add(game);
  }

  /** Forgets the games that nobody has touched for a while. */
  evictIdle(): void {
    for (const [game, { jobs, usedAt }] of this.#slots) {
      if (jobs === 0 && this.#hooks.now() - usedAt > IDLE_MS) this.#slots.delete(game);
    }
  }

  async close(): Promise<void> {
    this.#isClosing = true;
    await Promise.all([...this.#slots.values()].map(({ tail }) => tail));
  }

  /** Runs a game's jobs one after another. */
  #inTurn<Result>(game: string, job: (slot: Slot) => Promise<Result>): Promise<Result> {
    const slot: Slot = this.#slots.get(game) ?? { room: undefined, tail: Promise.resolve(), jobs: 0, usedAt: 0 };
    this.#slots.set(game, slot);
    slot.jobs++;
    const { outage } = slot;
    const result = slot.tail.then(() => {
      // A job that queued behind a failed one fails with it, rather than wait out a timeout of its own.
      if (slot.outage !== outage) throw slot.outage;
      this.#dropIfExpired(slot);
      return job(slot);
    });
    const done = (): void => {
      slot.usedAt = this.#hooks.now();
      if (this.#bytes > BYTES_FOR_ROOMS) this.#makeSpace();
      if (--slot.jobs > 0) return;
      const { room } = slot;
      if (!room) this.#slots.delete(game);
      else if (room.players[room.current ?? -1]?.bot && !this.#stalled.has(game)) this.#bots.add(game);
    };
    slot.tail = result.then(done, (error: unknown) => {
      if (isDatabaseAway(error)) slot.outage = error;
      done();
    });
    return result;
  }

  /** Forgets the games idle longest. It leaves a quarter free, so that it is seldom needed. */
  #makeSpace(): void {
    const counted = new Set<Ruleset>();
    this.#bytes = 0;
    for (const [game, { room, jobs }] of [...this.#slots].sort(([, a], [, b]) => b.usedAt - a.usedAt)) {
      if (!room) continue;
      const total = this.#bytes + bytesOf(room, counted);
      if (total <= 0.75 * BYTES_FOR_ROOMS) {
        this.#bytes = total;
        counted.add(room.ruleset);
      } else if (jobs === 0) this.#slots.delete(game);
    }
  }

  async #playBots(game: string): Promise<void> {
    if (this.#isClosing) return;
    this.#stalled.delete(game);
    await this.#inTurn(game, (slot) =>
      this.#decide(game, slot, continueBots).catch((error: unknown) => {
        // With its room still loaded, the game would be queued again at once.
        slot.room = undefined;
        throw error;
      }),
    ).catch((error: unknown) => {
      // Only a database that is away or full is worth another try. A missing or damaged game would fail for ever.
      if (error instanceof Refusal && error.status === 503) this.#stalled.add(game);
      this.#hooks.onError(error);
    });
  }

  async #decide<Answer>(game: string, slot: Slot, command: Command<Answer>): Promise<Answer> {
    let isFresh = slot.room === undefined;
    let room = slot.room ?? (await this.#catchUp(game, slot));
    for (;;) {
      // Optimistic concurrency: the log rejects a write from a stale room, so only refusals and repeats need a fresh read.
      const decision = isFresh ? command(room) : unlessRefused(command, room);
      const isWrite = decision !== undefined && decision.newEntries.length > 0;
      if (decision && !isWrite && isFresh) return decision.answer;
      const entries = isWrite ? await this.#append(game, slot, decision.newEntries) : null;
      if (decision && entries) {
        this.#apply(game, slot, entries, true);
        return decision.answer;
      }
      const { seq, at } = room.last;
      room = await this.#catchUp(game, slot);
      isFresh = true;
      // Without this, a database whose reads lag behind its writes would be asked again without end.
      if (isWrite && room.seq === seq && room.lastEventAt === at)
        throw databaseAway(new Error("The database refused a write, but shows no event that got in first."));
    }
  }

  /** An expired game is gone at once, though its rows are deleted later. */
  #dropIfExpired(slot: Slot): void {
    if (slot.room && slot.room.lastEventAt < this.#hooks.keptSince()) slot.room = undefined;
  }

  async #append(game: string, slot: Slot, newEntries: readonly NewEntry[]): Promise<Entry[] | null> {
    try {
      return await this.#log.append(game, slot.room?.last ?? BEFORE_FIRST, newEntries, this.#hooks.now());
    } catch (error) {
      // The commit may or may not have happened. Only the log knows, so the room is read afresh next time.
      slot.room = undefined;
      throw error;
    }
  }

  async #catchUp(game: string, slot: Slot): Promise<Room> {
    try {
      await this.#replayNewEntries(game, slot);
    } catch (error) {
      // A room that was replayed in part must never be served as if it were the whole game.
      slot.room = undefined;
      throw error;
    }
    this.#dropIfExpired(slot);
    if (slot.room) return slot.room;
    throw noSuchGame();
  }

  async #replayNewEntries(game: string, slot: Slot): Promise<void> {
    for (;;) {
      const entries = await this.#log.readAfter(game, slot.room?.last ?? BEFORE_FIRST, onlineLimits.eventsInPage);
      if (entries === null) {
        this.#hooks.onError(new Error(`Game ${shortId(game)} has lost events, as after a restore. It is read afresh.`));
        slot.room = undefined;
        continue;
      }
      if (entries.length > 0) this.#apply(game, slot, entries, false);
      if (entries.length < onlineLimits.eventsInPage) return;
      // Replaying a long game leaves room for other games between its pages.
      await new Promise(setImmediate);
    }
  }

  #apply(game: string, slot: Slot, entries: readonly Entry[], isOurs: boolean): void {
    for (const entry of entries) {
      try {
        if (slot.room) slot.room.apply(entry);
        else {
          slot.room = new Room(entry);
          this.#bytes += bytesOf(slot.room);
        }
      } catch (error) {
        slot.room = undefined;
        throw damagedGame(game, entry.event.seq, error);
      }
    }
    this.#bytes += entries.length * BYTES_PER_EVENT;
    this.#hooks.onEvents(
      game,
      entries.map(({ event }) => event),
      isOurs,
    );
  }
}

function unlessRefused<Answer>(command: Command<Answer>, room: Room): Decision<Answer> | undefined {
  try {
    return command(room);
  } catch (error) {
    if (isRefusal(error)) return undefined;
    throw error;
  }
}
