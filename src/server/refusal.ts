import { LaddersError } from "../engine/common/errors.js";
import { shortId } from "./tokens.js";

export type RefusalStatus = 400 | 401 | 403 | 404 | 408 | 409 | 413 | 429 | 431 | 500 | 503;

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

export function isDatabaseAway(error: unknown): boolean {
  return error instanceof Refusal && error.code === "database-away";
}

/** The cause is for the log, which also names the game by the start of its id. */
export function damagedGame(game: string, seq: number, cause: unknown): Refusal {
  const detail = new Error(`Event ${seq} of game ${shortId(game)} cannot be replayed`, { cause });
  if (cause instanceof LaddersError && cause.code === "newer-version")
    return new Refusal(500, cause.code, cause.message, detail);
  const message =
    "This game's stored history is damaged, so it cannot be shown or played. The server's log says where.";
  return new Refusal(500, "damaged-game", message, detail);
}
