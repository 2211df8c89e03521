import { RecentMap } from "./recent-map.js";

export interface Usage {
  used: number;
  readonly endsAt: number;
}

/** Counts what each key has used in a fixed window of time, which opens with the key's first use. */
export class WindowCounter {
  readonly #usages = new RecentMap<Usage>();
  readonly #windowMs: number;
  readonly #now: () => number;

  constructor(windowMs: number, now: () => number) {
    this.#windowMs = windowMs;
    this.#now = now;
  }

  /** Whether the key has been counted, in this window or an earlier one. */
  has(key: string): boolean {
    return this.#usages.has(key);
  }

  /** The key's current window, for the caller to add to. */
  usageOf(key: string): Usage {
    const now = this.#now();
    const current = this.#usages.get(key);
    if (current && now < current.endsAt) return current;
    const opened = { used: 0, endsAt: now + this.#windowMs };
    this.#usages.set(key, opened);
    return opened;
  }

  secondsLeft({ endsAt }: Usage): number {
    return Math.max(1, Math.ceil((endsAt - this.#now()) / 1000));
  }
}
