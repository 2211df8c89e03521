import { onlineMessages } from "../../protocol/messages.js";
import { onlineLimits } from "../limits.js";
import { TooManyRequests } from "../refusal.js";
import { WindowCounter } from "./window-counter.js";

/** How a budget stands after a request. */
export interface Charge {
  readonly limit: number;
  readonly remaining: number;
  readonly resetSeconds: number;
  readonly refusal?: TooManyRequests | undefined;
}

const MINUTE_MS = 60_000;

const CEILING_PER_RATE_LIMIT = 6;

/**
 * Requests a minute. A player's count against their token, and others against their address, so a school behind one
 * address can play. Anyone can mint tokens, so both kinds also count against a ceiling on the address.
 */
export class RequestBudgets {
  readonly #rateLimit: number;
  readonly #perToken: number;
  readonly #ceiling: number;
  readonly #byToken: WindowCounter;
  /** Its keys are a kind of request and an address. */
  readonly #byAddress: WindowCounter;

  constructor(rateLimit: number, now: () => number) {
    this.#rateLimit = rateLimit;
    // A host who raises the rate limit raises the others with it. One who lowers it leaves players alone.
    this.#perToken = rateLimit > onlineLimits.requestsPerMinute ? rateLimit : onlineLimits.requestsPerToken;
    this.#ceiling = Math.max(onlineLimits.requestCeiling, CEILING_PER_RATE_LIMIT * rateLimit);
    this.#byToken = new WindowCounter(MINUTE_MS, now);
    this.#byAddress = new WindowCounter(MINUTE_MS, now);
  }

  /** Whether a token has been charged before, and so is known to be valid. */
  knows(tokenKey: string): boolean {
    return this.#byToken.has(tokenKey);
  }

  /** The caller must have checked the token. */
  chargeToken(address: string, tokenKey: string): Charge {
    return this.#underCeiling(address, this.#byToken, tokenKey, this.#perToken);
  }

  chargeAddress(address: string): Charge {
    return this.#underCeiling(address, this.#byAddress, `anonymous ${address}`, this.#rateLimit);
  }

  /** Checking a token reads the database. That has its own budget, so that made-up tokens cannot spend the players'. */
  mayCheckToken(address: string): boolean {
    if (this.#byAddress.usageOf(`all ${address}`).used >= this.#ceiling) return false;
    return !charge(this.#byAddress, `checks ${address}`, this.#ceiling).refusal;
  }

  /** What is outside the API is counted apart, so that loading the page stops no game. */
  chargeFile(address: string): Charge {
    return charge(this.#byAddress, `files ${address}`, this.#ceiling);
  }

  /** A refused request does not count against the ceiling, or one device's flood would lock out its neighbours. */
  #underCeiling(address: string, counter: WindowCounter, key: string, limit: number): Charge {
    const own = charge(counter, key, limit);
    if (own.refusal) return own;
    const all = charge(this.#byAddress, `all ${address}`, this.#ceiling);
    return all.refusal ? all : own;
  }
}

function charge(counter: WindowCounter, key: string, limit: number): Charge {
  const usage = counter.usageOf(key);
  const resetSeconds = counter.secondsLeft(usage);
  if (usage.used < limit) return { limit, remaining: limit - ++usage.used, resetSeconds };
  const refusal = new TooManyRequests(
    "rate-limit",
    onlineMessages.tooManyRequests({ seconds: resetSeconds }),
    resetSeconds,
  );
  return { limit, remaining: 0, resetSeconds, refusal };
}
