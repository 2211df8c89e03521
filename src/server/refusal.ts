import { LaddersError } from "../engine/errors.js";

export type RefusalStatus = 400 | 401 | 403 | 404 | 408 | 409 | 413 | 429 | 431 | 503;

/** A request that is turned down, with the answer to give. */
export class Refusal extends Error {
  readonly status: RefusalStatus;
  readonly code: string;

  constructor(status: RefusalStatus, code: string, message: string, cause?: unknown) {
    super(message, { cause });
    this.status = status;
    this.code = code;
  }
}

export function isRefusal(error: unknown): boolean {
  return error instanceof Refusal || error instanceof LaddersError;
}

export function noSuchGame(): Refusal {
  return new Refusal(404, "not-found", "There is no such game. It may have been left for too long.");
}

export function databaseAway(cause: unknown): Refusal {
  return new Refusal(
    503,
    "database-away",
    "The database cannot be reached. Send the same request again shortly.",
    cause,
  );
}
