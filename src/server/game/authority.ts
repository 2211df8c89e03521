import type { Course } from "../../engine/course.js";
import { onlineLimits } from "../limits.js";
import { isRefusal, noSuchGame, Refusal } from "../refusal.js";
import type { Entry, Log, NewEntry } from "../store/log.js";
import type { GameEvent } from "../wire.js";
import { BotQueue } from "./bot-queue.js";
import type { Command, Decision } from "./command.js";
import { BYTES_FOR_ROOMS, BYTES_PER_EVENT, bytesOf } from "./memory.js";
import { Room } from "./room.js";
import { botsPlayOn } from "./turns.js";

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
}

const IDLE_MS = 120_000;

/**
 * Decides what happens in games, and knows no transport. The log is the truth and rooms are only a cache of it,
 * so any number of nodes can be authorities at once: whoever stores a `seq` first has decided it.
 */
export class Authority {
  readonly #log: Log;
  readonly #hooks: AuthorityHooks;
  readonly #slots = new Map<string, Slot>();
  readonly #bots = new BotQueue((game) => this.#playBots(game));
  /** Games in which a bot is to play, but its move could not be stored. */
  readonly #stalled = new Set<string>();
  /** What the rooms that fitted held at the last count, plus all that has been loaded since. */
  #bytes = 0;
  #isClosing = false;

  constructor(log: Log, hooks: AuthorityHooks) {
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
      if (entry) {
        this.#load(slot, entry);
        this.#hooks.onEvents(game, [entry.event], true);
      }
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
  wakeBots(): void {
    for (const game of [...this.#stalled]) this.#bots.add(game);
  }

  /** Forgets the games that nobody has touched for a while. */
  sweep(): void {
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
    const slot = this.#slots.get(game) ?? { room: undefined, tail: Promise.resolve(), jobs: 0, usedAt: 0 };
    this.#slots.set(game, slot);
    slot.jobs++;
    const result = slot.tail.then(() => {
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
    slot.tail = result.then(done, done);
    return result;
  }

  #load(slot: Slot, first: Entry): void {
    slot.room = new Room(first);
    this.#bytes += bytesOf(slot.room);
  }

  /** Forgets the games idle longest. It leaves a quarter free, so that it is seldom needed. */
  #makeSpace(): void {
    const counted = new Set<Course>();
    this.#bytes = 0;
    for (const [game, { room, jobs }] of [...this.#slots].sort(([, a], [, b]) => b.usedAt - a.usedAt)) {
      if (!room) continue;
      const total = this.#bytes + bytesOf(room, counted);
      if (total <= 0.75 * BYTES_FOR_ROOMS) {
        this.#bytes = total;
        counted.add(room.course);
      } else if (jobs === 0) this.#slots.delete(game);
    }
  }

  async #playBots(game: string): Promise<void> {
    if (this.#isClosing) return;
    this.#stalled.delete(game);
    await this.#inTurn(game, async (slot) => {
      try {
        await this.#decide(game, slot, botsPlayOn);
      } catch (error) {
        if (!(error instanceof Refusal && error.status === 404)) this.#stalled.add(game);
        throw error;
      }
    }).catch(this.#hooks.onError);
  }

  async #decide<Answer>(game: string, slot: Slot, command: Command<Answer>): Promise<Answer> {
    let isFresh = slot.room === undefined;
    for (let room = slot.room ?? (await this.#catchUp(game, slot)); ; room = await this.#catchUp(game, slot)) {
      // A stale room may store, since the log would turn that down. It may not refuse, or call a command a repeat.
      const decision = isFresh ? command(room) : unlessRefused(command, room);
      if (decision?.newEntries.length) {
        const entries = await this.#append(game, slot, decision.newEntries);
        if (entries) {
          this.#apply(game, room, entries, true);
          return decision.answer;
        }
      } else if (decision && isFresh) return decision.answer;
      isFresh = true;
    }
  }

  /** A room must not outlive its log: it would store events that follow nothing. */
  #dropIfExpired(slot: Slot): void {
    if (slot.room && slot.room.lastEventAt < this.#hooks.keptSince()) slot.room = undefined;
  }

  async #append(game: string, slot: Slot, newEntries: readonly NewEntry[]): Promise<Entry[] | null> {
    try {
      return await this.#log.append(game, slot.room?.seq ?? 0, newEntries, this.#hooks.now());
    } catch (error) {
      // The commit may or may not have happened. Only the log knows, so the room is read afresh next time.
      slot.room = undefined;
      throw error;
    }
  }

  async #catchUp(game: string, slot: Slot): Promise<Room> {
    for (let isBehind = true; isBehind; ) {
      const entries = await this.#log.read(game, slot.room?.seq ?? 0, onlineLimits.eventsInPage);
      isBehind = entries.length === onlineLimits.eventsInPage;
      const first = slot.room ? undefined : entries.shift();
      if (first) this.#load(slot, first);
      if (slot.room && entries.length > 0) this.#apply(game, slot.room, entries, false);
      // Replaying a long game leaves room for other games between its pages.
      if (isBehind) await new Promise(setImmediate);
    }
    this.#dropIfExpired(slot);
    if (slot.room) return slot.room;
    throw noSuchGame();
  }

  #apply(game: string, room: Room, entries: readonly Entry[], isOurs: boolean): void {
    for (const entry of entries) room.apply(entry);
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
