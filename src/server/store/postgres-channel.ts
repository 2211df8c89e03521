import pg from "pg";
import type { Channel } from "./store.js";

const CHANNEL = "ladders";
/** PostgreSQL refuses a payload of 8,000 bytes. */
const LONGEST_PAYLOAD = 7900;
const RECONNECT_MS = 500;
const CHECK_MS = 15_000;

/** Hints over LISTEN and NOTIFY. They are sent after a commit and in batches: inside one, NOTIFY makes all writers queue. */
export class PostgresChannel implements Channel {
  readonly #settings: pg.ClientConfig;
  readonly #pool: pg.Pool;
  #waiting: string[] = [];
  #isSending = false;
  #listener: pg.Client | undefined;
  #timer: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(settings: pg.ClientConfig, pool: pg.Pool) {
    this.#settings = settings;
    this.#pool = pool;
  }

  /** A hint is one line of ASCII. */
  notify(hint: string): void {
    this.#waiting.push(hint);
    if (this.#isSending) return;
    this.#isSending = true;
    setImmediate(() => void this.#send());
  }

  listen(onHint: (hint: string) => void, onGap: () => void): void {
    if (this.#isClosed) return;
    const client = new pg.Client(this.#settings);
    this.#listener = client;
    const retry = (): void => {
      if (this.#listener !== client) return;
      this.#disconnect();
      this.#timer = setTimeout(() => this.listen(onHint, onGap), RECONNECT_MS);
    };
    client.on("error", retry).on("end", retry);
    client.on("notification", ({ payload = "" }) => {
      for (const hint of payload.split("\n")) onHint(hint);
    });
    // A connection that only listens would never learn that it is dead.
    const checkLater = (): void => {
      if (this.#listener === client)
        this.#timer = setTimeout(() => client.query("SELECT 1").then(checkLater, retry), CHECK_MS);
    };
    const subscribe = async (): Promise<void> => {
      await client.connect();
      await client.query(`LISTEN ${CHANNEL}`);
      if (this.#listener !== client) return;
      checkLater();
      onGap();
    };
    subscribe().catch(retry);
  }

  async close(): Promise<void> {
    const lastHints = this.#send();
    this.#isClosed = true;
    this.#disconnect();
    await lastHints;
  }

  #disconnect(): void {
    const client = this.#listener;
    this.#listener = undefined;
    clearTimeout(this.#timer);
    client?.end().catch(() => {});
  }

  async #send(): Promise<void> {
    while (this.#waiting.length > 0 && !this.#isClosed) {
      const payloads: string[] = [];
      for (const hint of this.#waiting.splice(0)) {
        const last = payloads.at(-1);
        if (last !== undefined && last.length + hint.length < LONGEST_PAYLOAD)
          payloads[payloads.length - 1] = `${last}\n${hint}`;
        else payloads.push(hint);
      }
      // A hint that is lost only delays: the other nodes poll as well.
      await this.#pool
        .query("SELECT pg_notify($1, payload) FROM unnest($2::text[]) AS payload", [CHANNEL, payloads])
        .catch(() => {});
    }
    this.#isSending = false;
  }
}
