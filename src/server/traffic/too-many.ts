import { Refusal } from "../refusal.js";

/** A 429 that says how long to wait. */
export class TooManyRequests extends Refusal {
  readonly retryAfterSeconds: number;

  constructor(code: "rate-limit" | "limit", message: string, retryAfterSeconds: number) {
    super(429, code, message);
    this.retryAfterSeconds = retryAfterSeconds;
  }
}
