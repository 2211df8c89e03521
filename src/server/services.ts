import { setTimeout as delay } from "node:timers/promises";
import type { FastifyBaseLogger } from "fastify";
import type { GameEvent } from "../protocol/wire.js";
import { Authority } from "./game/authority.js";
import { Feed } from "./live/feed.js";
import { Metrics } from "./metrics.js";
import { type Entry, EventLog } from "./store/event-log.js";
import { SizeCap } from "./store/size-cap.js";
import type { EventStore } from "./store/store.js";
import { shortId } from "./tokens.js";

export interface ServicesOptions {
  readonly retentionDays: number;
  readonly maxDatabaseBytes: number | undefined;
  now(): number;
  /** Told of each write that this node has made. */
  onStored(game: string, entries: readonly Entry[]): void;
}

const POLL_MS = 3000;
const HEARTBEAT_MS = 15_000;
const PURGE_MS = 3_600_000;
const CLOSING_MS = 1000;
const DAY_MS = 86_400_000;
/** Few, because SQLite deletes on the main thread. */
const GAMES_PER_PURGE = 5;
/** Deleting waits a little past a game's expiry, so that it cannot meet a move that is on its way to the log. */
const PURGE_GRACE_MS = 60_000;
const MILESTONES: readonly GameEvent["type"][] = ["created", "started", "finished"];

/** The parts of a node that the routes use, wired together, with the timers of their background work. */
export class Services {
  readonly log: EventLog;
  readonly authority: Authority;
  readonly feed: Feed;
  readonly metrics: Metrics;
  readonly now: () => number;
  readonly #store: EventStore;
  readonly #timers: readonly NodeJS.Timeout[];
  #purging: Promise<void>;
  #isClosing = false;

  constructor(
    store: EventStore,
    logger: FastifyBaseLogger,
    { retentionDays, maxDatabaseBytes, now, onStored }: ServicesOptions,
  ) {
    const onError = (error: unknown): void => logger.warn({ err: error }, "background work failed");
    const keptSince = (): number => Math.max(0, Math.floor(now() - retentionDays * DAY_MS));
    this.#store = store;
    this.now = now;
    for (const warning of store.warnings) logger.warn(warning);
    const sizeCap = new SizeCap(store, maxDatabaseBytes, (warning) => logger.warn(warning));
    this.log = new EventLog(store, sizeCap, now);
    this.metrics = new Metrics({ games: () => this.authority.gamesInMemory, sockets: () => this.feed.sockets });
    this.feed = new Feed(store.channel, {
      now,
      onBehind: (game) => this.authority.refresh(game),
      lastSeqs: (games) => this.log.lastSeqs(games),
    });
    this.authority = new Authority(this.log, {
      now,
      keptSince,
      onError,
      onEntries: (game, entries, isOurs) => {
        this.feed.publish(game, entries, isOurs);
        if (!isOurs) return;
        onStored(game, entries);
        for (const { event } of entries) {
          const { type } = event;
          this.metrics.countEvent(type);
          if (MILESTONES.includes(type)) logger.info({ game: shortId(game) }, `game ${type}`);
        }
      },
    });

    const purge = async (): Promise<void> => {
      while (!this.#isClosing && (await store.purge(keptSince() - PURGE_GRACE_MS, GAMES_PER_PURGE)))
        await new Promise(setImmediate);
    };
    const measure = (): void => void sizeCap.measure().catch(onError);
    measure();
    this.#purging = purge().catch(onError);
    this.#timers = [
      setInterval(() => void this.feed.poll(), POLL_MS),
      setInterval(() => this.authority.retryBots(), POLL_MS),
      setInterval(() => this.feed.heartbeat(), HEARTBEAT_MS),
      setInterval(() => this.authority.evictIdle(), HEARTBEAT_MS),
      setInterval(measure, HEARTBEAT_MS),
      setInterval(() => {
        this.#purging = purge().catch(onError);
      }, PURGE_MS),
    ];
  }

  async close(): Promise<void> {
    this.#isClosing = true;
    for (const timer of this.#timers) clearInterval(timer);
    // Work that still waits for the database has not been acknowledged, so it is safe to abandon.
    await Promise.race([
      Promise.all([this.authority.close(), this.#purging]),
      delay(CLOSING_MS, undefined, { ref: false }),
    ]);
    await this.#store.close();
  }
}
