import { databaseAway } from "../refusal.js";
import type { Fact, GameEvent } from "../wire.js";
import type { Append, Store } from "./store.js";

/** What is stored beside an event and never sent with it. */
export interface Hidden {
  readonly secret?: string;
  readonly tokenHash?: string;
  readonly entropy?: string;
}

export interface Entry {
  readonly event: GameEvent;
  readonly hidden?: Hidden | undefined;
}

/** An entry that has no place in the log yet. */
export interface NewEntry {
  readonly fact: Fact;
  readonly hidden?: Hidden | undefined;
}

interface Waiter extends Append {
  resolve(isStored: boolean): void;
  reject(error: unknown): void;
}

/** Games' events in a store. All the appends that arrive together share one commit, and so one wait for the disk. */
export class Log {
  readonly #store: Store;
  #waiting: Waiter[] = [];
  #isCommitting = false;

  constructor(store: Store) {
    this.#store = store;
  }

  /** Resolves once the newEntries are durable, or with null if another writer took their place first. */
  async append(game: string, after: number, newEntries: readonly NewEntry[], at: number): Promise<Entry[] | null> {
    const rows = newEntries.map((entry, index) => ({ seq: after + 1 + index, at, data: JSON.stringify(entry) }));
    const isStored = await new Promise<boolean>((resolve, reject) => {
      this.#waiting.push({ game, rows, resolve, reject });
      if (this.#isCommitting) return;
      this.#isCommitting = true;
      setImmediate(() => void this.#commit());
    });
    return isStored ? newEntries.map((entry, index) => entryOf(entry, after + 1 + index, at)) : null;
  }

  async read(game: string, after: number, most: number): Promise<Entry[]> {
    const rows = await this.#store.read(game, after, most).catch(away);
    return rows.map(({ seq, at, data }) => entryOf(JSON.parse(data), seq, at));
  }

  lastSeqs(games: readonly string[]): Promise<Map<string, number>> {
    return this.#store.lastSeqs(games).catch(away);
  }

  async #commit(): Promise<void> {
    const batch = this.#waiting;
    this.#waiting = [];
    try {
      const stored = await this.#store.append(batch);
      for (const { game, resolve } of batch) resolve(stored.has(game));
    } catch (error) {
      for (const { reject } of batch) reject(databaseAway(error));
    }
    this.#isCommitting = this.#waiting.length > 0;
    if (this.#isCommitting) setImmediate(() => void this.#commit());
  }
}

function entryOf({ fact, hidden }: NewEntry, seq: number, at: number): Entry {
  return { event: { seq, at, ...fact }, hidden };
}

function away(error: unknown): never {
  throw databaseAway(error);
}
