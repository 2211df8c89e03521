import { GuessLimit } from "./guess-limit.js";
import { RequestBudgets } from "./request-budgets.js";
import { StorageQuota } from "./storage-quota.js";

/** What each address and token has used. There is none with the rate limit off. */
export interface Allowances {
  readonly requests: RequestBudgets;
  readonly storage: StorageQuota;
  readonly guesses: GuessLimit;
}

export function newAllowances(rateLimit: number, now: () => number): Allowances {
  return { requests: new RequestBudgets(rateLimit, now), storage: new StorageQuota(now), guesses: new GuessLimit(now) };
}
