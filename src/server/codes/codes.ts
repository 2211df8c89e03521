// Six-digit codes, which lead to a race or a game. Each code has a log of who has claimed it, so that the database settles
// which of two nodes gets it, and old codes are deleted like old games.

import { hash } from "node:crypto";
import { onlineMessages } from "../../protocol/messages.js";
import type { CodeTarget } from "../../protocol/race-wire.js";
import { Refusal } from "../refusal.js";
import type { Entry, EventLog } from "../store/event-log.js";
import { BEFORE_FIRST } from "../store/store.js";

interface Claim {
  readonly type: "claimed";
  readonly target: CodeTarget;
}

/** `closed` keeps its code without answering to it, as a locked race does. */
export type CodeUse = "open" | "closed" | "over";

export interface CodesOptions {
  /** How long a log with no new event is kept. */
  readonly retentionMs: number;
  now(): number;
  useBy(target: CodeTarget, code: string): Promise<CodeUse>;
}

/** A race is created just after its code is claimed. Until then the code must not seem to be free. */
const RESERVED_MS = 600_000;
const MOST_TRIES = 20;
/** A code's log is read whole. One that is this long is left to expire. */
const MOST_CLAIMS = 100;

export class Codes {
  readonly #log: EventLog;
  readonly #now: () => number;
  readonly #useBy: CodesOptions["useBy"];
  readonly #renewAfterMs: number;
  /** The log takes only one write at a time for each name. */
  readonly #claiming = new Map<string, Promise<boolean>>();

  constructor(log: EventLog, { retentionMs, now, useBy }: CodesOptions) {
    this.#log = log;
    this.#now = now;
    this.#useBy = useBy;
    this.#renewAfterMs = retentionMs / 4;
  }

  /** The codes to try follow from the target's id, so a request that is repeated finds the one that it claimed. */
  async claim(target: CodeTarget): Promise<string> {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const random = Buffer.from(hash("sha256", `code:${JSON.stringify(target)}:${tries}`), "hex").readUInt32BE();
      // No code begins with 0, which people and spreadsheets leave out.
      const code = String(100_000 + (random % 900_000));
      if (await this.#claimInTurn(code, target)) return code;
    }
    throw new Refusal(503, "no-free-code", onlineMessages.noFreeCode());
  }

  /** Claims an old code again. Homework may go on for longer than a log with no new event is kept. */
  async renew(code: string, target: CodeTarget, claimedAt: number): Promise<void> {
    if (this.#now() - claimedAt >= this.#renewAfterMs) await this.#claimInTurn(code, target);
  }

  async lookUp(code: string): Promise<CodeTarget | null> {
    const target = (await this.#lastClaimOf(code))?.target;
    return target && (await this.#useBy(target, code)) === "open" ? target : null;
  }

  async #claimInTurn(code: string, target: CodeTarget): Promise<boolean> {
    while (this.#claiming.has(code)) await this.#claiming.get(code)?.catch(() => {});
    const claiming = this.#claimIfFree(code, target).finally(() => this.#claiming.delete(code));
    this.#claiming.set(code, claiming);
    return claiming;
  }

  async #claimIfFree(code: string, target: CodeTarget): Promise<boolean> {
    const isOurs = (claim: Claim | undefined): boolean => JSON.stringify(claim?.target) === JSON.stringify(target);
    const last = await this.#lastClaimOf(code);
    if (last) {
      const isRecent = this.#now() - last.at < (isOurs(last) ? this.#renewAfterMs : RESERVED_MS);
      if (isRecent || last.seq >= MOST_CLAIMS) return isOurs(last);
      if (!isOurs(last) && (await this.#useBy(last.target, code)) !== "over") return false;
    }
    const fact: Claim = { type: "claimed", target };
    if (await this.#log.append(logOf(code), last ?? BEFORE_FIRST, [{ fact }], this.#now())) return true;
    // Another node was first, perhaps with this same request.
    return isOurs(await this.#lastClaimOf(code));
  }

  async #lastClaimOf(code: string): Promise<Entry<Claim>["event"] | undefined> {
    return (await this.#log.read<Claim>(logOf(code), 0, MOST_CLAIMS)).at(-1)?.event;
  }
}

function logOf(code: string): string {
  return `code ${code}`;
}
