import { onlineMessages } from "../../protocol/messages.js";
import { onlineLimits } from "../limits.js";
import { TooManyRequests } from "../refusal.js";
import { WindowCounter } from "./window-counter.js";

const MINUTE_MS = 60_000;

/** Counts each address's wrong codes. Past the limit a right one is refused too, or guessing could simply go on. */
export class GuessLimit {
  readonly #wrong: WindowCounter;

  constructor(now: () => number) {
    this.#wrong = new WindowCounter(MINUTE_MS, now);
  }

  refuseIfSpent(address: string): void {
    const usage = this.#wrong.usageOf(address);
    if (usage.used < onlineLimits.wrongCodes) return;
    const seconds = this.#wrong.secondsLeft(usage);
    throw new TooManyRequests("rate-limit", onlineMessages.tooManyWrongCodes({ seconds }), seconds);
  }

  countWrong(address: string): void {
    this.#wrong.usageOf(address).used++;
  }
}
