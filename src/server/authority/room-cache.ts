import { getHeapStatistics } from "node:v8";
import type { Ruleset } from "../../engine/turn/ruleset.js";
import { isDatabaseAway } from "../refusal.js";
import type { AnyFact, Entry } from "../store/event-log.js";
import type { LogPosition } from "../store/store.js";
import { costOf } from "./cost.js";

/** A game or a race, as its log leaves it. */
export interface LoggedRoom<Logged extends AnyFact> {
  /** The last event that was applied. */
  readonly last: LogPosition;
  readonly ruleset: Ruleset;
  /** The length of the texts that it holds: its deck and labels, and what has been asked and answered. */
  readonly textLength: number;
  /** Throws if the entry cannot follow those before it. The room must then be discarded. */
  apply(entry: Entry<Logged>): void;
}

type SizedRoom = Omit<LoggedRoom<never>, "apply">;

/** What a job is given: its game's room, if that is loaded. The job may load or discard it. */
export interface CachedRoom<Room> {
  room: Room | undefined;
}

/** A room, with the queue of jobs that wait for it. */
interface CacheEntry<Room> extends CachedRoom<Room> {
  lastJob: Promise<unknown>;
  jobs: number;
  usedAt: number;
  /** The room's size when `#bytes` last took it into account. */
  countedBytes: number;
  /** The last error with which a job found the database away. */
  outage?: unknown;
}

const IDLE_MS = 120_000;
/** A few hundred costly games, each within every limit, could fill a small heap. Races have a cache of their own. */
const MOST_BYTES = getHeapStatistics().heap_size_limit / 4;
const BYTES_PER_ROOM = 3000;
const BYTES_PER_EVENT = 600;
/** Short texts, such as options, take several times their length. */
const BYTES_PER_CHARACTER = 4;
const BYTES_PER_RULESET = 20_000;
/** Once every kind of piece has its moves cached, and best play has been solved for. */
const BYTES_PER_COST = 300;

/** The rooms that this node holds in memory. It runs each game's jobs one at a time, and evicts idle rooms. */
export class RoomCache<Room extends SizedRoom> {
  readonly #entries = new Map<string, CacheEntry<Room>>();
  readonly #now: () => number;
  readonly #onIdle: (game: string, room: Room) => void;
  /** An estimate that only grows until `#evictToFit` counts afresh. */
  #bytes = 0;

  /** `onIdle` is called when a loaded room's last job is done. */
  constructor(now: () => number, onIdle: (game: string, room: Room) => void) {
    this.#now = now;
    this.#onIdle = onIdle;
  }

  get size(): number {
    return this.#entries.size;
  }

  /** Runs a job once the game's earlier jobs are done. */
  enqueue<Result>(game: string, job: (cached: CachedRoom<Room>) => Promise<Result>): Promise<Result> {
    const entry = this.#entries.get(game) ?? this.#addEntry(game);
    entry.jobs++;
    const { outage } = entry;
    const result = entry.lastJob.then(() => {
      // A job that queued behind a failed one fails with it, rather than wait out a timeout of its own.
      if (entry.outage !== outage) throw entry.outage;
      return job(entry);
    });
    entry.lastJob = result.then(
      () => this.#afterJob(game, entry),
      (error: unknown) => {
        if (isDatabaseAway(error)) entry.outage = error;
        this.#afterJob(game, entry);
      },
    );
    return result;
  }

  evictIdle(): void {
    for (const [game, { jobs, usedAt }] of this.#entries) {
      if (jobs === 0 && this.#now() - usedAt > IDLE_MS) this.#entries.delete(game);
    }
  }

  /** Resolves when the jobs that are queued now are done. */
  async drain(): Promise<void> {
    await Promise.all([...this.#entries.values()].map(({ lastJob }) => lastJob));
  }

  #addEntry(game: string): CacheEntry<Room> {
    const entry = { room: undefined, lastJob: Promise.resolve(), jobs: 0, usedAt: 0, countedBytes: 0 };
    this.#entries.set(game, entry);
    return entry;
  }

  #afterJob(game: string, entry: CacheEntry<Room>): void {
    const { room } = entry;
    const bytes = room ? ownBytes(room) + rulesetBytes(room.ruleset) : 0;
    this.#bytes += Math.max(0, bytes - entry.countedBytes);
    entry.countedBytes = bytes;
    entry.usedAt = this.#now();
    if (this.#bytes > MOST_BYTES) this.#evictToFit();
    if (--entry.jobs > 0) return;
    if (room) this.#onIdle(game, room);
    else this.#entries.delete(game);
  }

  /** Evicts the rooms that have been idle longest. It leaves a quarter free, so that it is seldom needed. */
  #evictToFit(): void {
    const counted = new Set<Ruleset>();
    this.#bytes = 0;
    for (const [game, { room, jobs }] of [...this.#entries].sort(([, a], [, b]) => b.usedAt - a.usedAt)) {
      if (!room) continue;
      // Rooms may share a ruleset, which then takes its memory once.
      const total = this.#bytes + ownBytes(room) + (counted.has(room.ruleset) ? 0 : rulesetBytes(room.ruleset));
      if (total <= 0.75 * MOST_BYTES) {
        this.#bytes = total;
        counted.add(room.ruleset);
      } else if (jobs === 0) this.#entries.delete(game);
    }
  }
}

function ownBytes({ last, textLength }: SizedRoom): number {
  return BYTES_PER_ROOM + last.seq * BYTES_PER_EVENT + textLength * BYTES_PER_CHARACTER;
}

function rulesetBytes(ruleset: Ruleset): number {
  return BYTES_PER_RULESET + costOf(ruleset) * BYTES_PER_COST + 2 * (ruleset.board.name?.length ?? 0);
}
