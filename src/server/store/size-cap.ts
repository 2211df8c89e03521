import { onlineMessages } from "../../protocol/messages.js";
import { Refusal } from "../refusal.js";
import { type EventRow, type EventStore, ROW_OVERHEAD_BYTES } from "./store.js";

/** New games stop at this share of the cap. The rest is kept for the games in play. */
const SHARE_FOR_NEW_GAMES = 0.9;

/** Keeps a database within the size that its host allows. Between measurements it adds up what this node writes. */
export class SizeCap {
  readonly #store: EventStore;
  readonly #maxBytes: number | undefined;
  readonly #warn: (warning: string) => void;
  #measuredBytes = 0;
  #bytesSince = 0;
  #wasNearlyFull = false;

  constructor(store: EventStore, maxBytes: number | undefined, warn: (warning: string) => void) {
    this.#store = store;
    this.#maxBytes = maxBytes;
    this.#warn = warn;
  }

  async measure(): Promise<void> {
    if (this.#maxBytes === undefined) return;
    const bytesBefore = this.#bytesSince;
    this.#measuredBytes = await this.#store.size();
    this.#bytesSince -= bytesBefore;
    const isNearlyFull = this.#hasReached(SHARE_FOR_NEW_GAMES);
    if (isNearlyFull && !this.#wasNearlyFull)
      this.#warn("The database is nearly at its cap. Raise --max-database-mb, or lower --retention-days.");
    this.#wasNearlyFull = isNearlyFull;
  }

  /** Counts rows that are about to be stored, or refuses them. */
  admit(rows: readonly EventRow[]): void {
    if (this.#maxBytes === undefined) return;
    this.refuseIfFull();
    if (rows[0]?.seq === 1 && this.#hasReached(SHARE_FOR_NEW_GAMES))
      throw new Refusal(503, "database-full", onlineMessages.databaseNearlyFull());
    for (const { data } of rows) this.#bytesSince += Buffer.byteLength(data) + ROW_OVERHEAD_BYTES;
  }

  refuseIfFull(): void {
    if (this.#hasReached(1)) throw new Refusal(503, "database-full", onlineMessages.databaseFull());
  }

  #hasReached(share: number): boolean {
    return this.#maxBytes !== undefined && this.#measuredBytes + this.#bytesSince >= share * this.#maxBytes;
  }
}
