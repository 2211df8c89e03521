import { onlineMessages } from "../../protocol/messages.js";
import type { Fact } from "../../protocol/wire.js";
import type { Deck } from "../../questions/deck.js";
import { damagedGame, databaseAway, Refusal } from "../refusal.js";
import type { SizeCap } from "./size-cap.js";
import { type Append, type EventRow, type EventStore, type LogPosition, UnstorableText } from "./store.js";

/** What is stored beside an event and never sent with it. */
export interface Hidden {
  readonly secret?: string;
  readonly tokenHash?: string;
  readonly entropy?: string;
  readonly deck?: Deck;
  /** The index in the deck of a question that was dealt. */
  readonly question?: number;
}

/** The log holds the facts of games, of races and of codes, and knows nothing of what they say. */
export interface AnyFact {
  readonly type: string;
}

export interface Entry<Logged extends AnyFact = Fact> {
  readonly event: Logged & LogPosition;
  /** The event as JSON, where storing it has made that text already. */
  readonly eventJson?: string;
  readonly hidden?: Hidden | undefined;
}

/** An entry that has no place in the log yet. */
export interface NewEntry<Logged extends AnyFact = Fact> {
  readonly fact: Logged;
  readonly hidden?: Hidden | undefined;
}

interface Waiter extends Append {
  resolve(isStored: boolean): void;
  reject(error: unknown): void;
}

/** A write that succeeded this recently is proof of health, so health checks cannot keep the disk busy. */
const RECENT_MS = 1000;

/** Games' events in a store. All the appends that arrive together share one commit, and so one wait for the disk. */
export class EventLog {
  readonly #store: EventStore;
  readonly #sizeCap: SizeCap;
  readonly #now: () => number;
  #waiting: Waiter[] = [];
  #isCommitting = false;
  /** When the last write succeeded. Undefined if it failed. */
  #wroteAt: number | undefined;
  #healthCheck: Promise<void> | undefined;

  constructor(store: EventStore, sizeCap: SizeCap, now: () => number) {
    this.#store = store;
    this.#sizeCap = sizeCap;
    this.#now = now;
  }

  /** Resolves once the new entries are durable, or with null if the game's log does not end with `after`. */
  async append<Logged extends AnyFact>(
    game: string,
    after: LogPosition,
    newEntries: readonly NewEntry<Logged>[],
    at: number,
  ): Promise<Entry<Logged>[] | null> {
    const rows: EventRow[] = [];
    const entries: Entry<Logged>[] = [];
    for (const { fact, hidden } of newEntries) {
      const seq = after.seq + 1 + rows.length;
      // The fact is turned into JSON once, for both the row and the sockets.
      const json = JSON.stringify(fact);
      rows.push({ seq, at, data: hidden ? JSON.stringify({ fact, hidden }) : `{"fact":${json}}` });
      entries.push({ event: { seq, at, ...fact }, eventJson: `{"seq":${seq},"at":${at},${json.slice(1)}`, hidden });
    }
    this.#sizeCap.admit(rows);
    const isStored = await new Promise<boolean>((resolve, reject) => {
      this.#waiting.push({ game, after, rows, resolve, reject });
      if (this.#isCommitting) return;
      this.#isCommitting = true;
      setImmediate(() => void this.#commitWaiting());
    });
    return isStored ? entries : null;
  }

  async read<Logged extends AnyFact = Fact>(game: string, after: number, most: number): Promise<Entry<Logged>[]> {
    return parseRows(game, after, await this.#store.read(game, after, most).catch(refuse));
  }

  /** The entries after one that the reader holds. Null if the log no longer has that one, as after a restore. */
  async readAfter<Logged extends AnyFact = Fact>(
    game: string,
    last: LogPosition,
    most: number,
  ): Promise<Entry<Logged>[] | null> {
    if (last.seq === 0) return this.read(game, 0, most);
    const [first, ...rows] = await this.#store.read(game, last.seq - 1, most + 1).catch(refuse);
    return first?.seq === last.seq && first.at === last.at ? parseRows(game, last.seq, rows) : null;
  }

  delete(game: string): Promise<void> {
    return this.#store.delete(game).catch(refuse);
  }

  lastSeqs(games: readonly string[]): Promise<Map<string, number>> {
    return this.#store.lastSeqs(games).catch(refuse);
  }

  /** Rejects unless the store can be both read and written. Checks that overlap share one answer. */
  checkHealth(): Promise<void> {
    this.#healthCheck ??= this.#readAndWrite().finally(() => {
      this.#healthCheck = undefined;
    });
    return this.#healthCheck;
  }

  async #readAndWrite(): Promise<void> {
    this.#sizeCap.refuseIfFull();
    await this.lastSeqs([""]);
    if (this.#wroteAt !== undefined && this.#now() - this.#wroteAt < RECENT_MS) return;
    await this.#store.probe().catch(refuse);
    this.#wroteAt = this.#now();
  }

  async #commitWaiting(): Promise<void> {
    const batch = this.#waiting;
    this.#waiting = [];
    try {
      await this.#commit(batch);
    } catch (error) {
      this.#wroteAt = undefined;
      // Appends that arrived meanwhile fail too, rather than wait out a timeout of their own.
      for (const { reject } of [...batch, ...this.#waiting.splice(0)]) reject(refusalFor(error));
    }
    this.#isCommitting = this.#waiting.length > 0;
    if (this.#isCommitting) setImmediate(() => void this.#commitWaiting());
  }

  async #commit(batch: readonly Waiter[]): Promise<void> {
    try {
      const stored = await this.#store.append(batch);
      if (stored.size > 0) this.#wroteAt = this.#now();
      for (const { game, resolve } of batch) resolve(stored.has(game));
    } catch (error) {
      if (!(error instanceof UnstorableText)) throw error;
      // The database does not say whose text it refused, so each append is tried alone.
      if (batch.length > 1) for (const waiter of batch) await this.#commit([waiter]);
      else batch[0]?.reject(new Refusal(400, "unstorable-text", onlineMessages.unstorableText()));
    }
  }
}

function parseRows<Logged extends AnyFact>(game: string, after: number, rows: readonly EventRow[]): Entry<Logged>[] {
  return rows.map(({ seq, at, data }, index) => {
    const expected = after + 1 + index;
    if (seq !== expected) throw damagedGame(game, expected, new Error("Its row is missing."));
    try {
      const { fact, hidden }: NewEntry<Logged> = JSON.parse(data);
      return { event: { seq, at, ...fact }, hidden };
    } catch {
      // The parser's own message quotes the row, which may hold the dice's secret.
      throw damagedGame(game, seq, new Error("Its row is not JSON."));
    }
  });
}

function refusalFor(error: unknown): Refusal {
  return error instanceof Refusal ? error : databaseAway(error);
}

function refuse(error: unknown): never {
  throw refusalFor(error);
}
