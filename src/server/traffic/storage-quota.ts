import { onlineMessages } from "../../protocol/messages.js";
import type { Fact } from "../../protocol/wire.js";
import { onlineLimits } from "../limits.js";
import { TooManyRequests } from "../refusal.js";
import type { AnyFact, Entry } from "../store/event-log.js";
import { RecentMap } from "./recent-map.js";
import { type Usage, WindowCounter } from "./window-counter.js";

/** Who pays for a game's next events, and what they have paid in advance for its bots. */
interface Payer {
  readonly address: string;
  advance: { readonly usage: Usage; readonly bytes: number } | undefined;
}

const DAY_MS = 86_400_000;
/** The game's id and the index, which are stored beside an event. */
const BYTES_PER_ROW = 50;
const BYTES_PER_ROLL = 300;

/** What each address has had this node store in a day. New games are refused well before games in play are. */
export class StorageQuota {
  readonly #all: WindowCounter;
  /** Boards, decks, and games that bots play alone: one request stores much, and a school needs little of either. */
  readonly #bulk: WindowCounter;
  readonly #codes: WindowCounter;
  readonly #payers = new RecentMap<Payer>();

  constructor(now: () => number) {
    this.#all = new WindowCounter(DAY_MS, now);
    this.#bulk = new WindowCounter(DAY_MS, now);
    this.#codes = new WindowCounter(DAY_MS, now);
  }

  /** Throws unless the address may store a command that begins with this fact. It then pays for what bots add, too. */
  admit(address: string, game: string, first: AnyFact): void {
    const all = this.#all.usageOf(address);
    if (first.type === "created" || first.type === "started") {
      const bulk = this.#bulk.usageOf(address);
      if (all.used >= onlineLimits.dailyBytesForNewGames) throw this.#refusal(all, "quotaForNewGames");
      if (bulk.used >= onlineLimits.dailyBulkBytes) throw this.#refusal(bulk, "quotaForNewGames");
    }
    if (all.used >= onlineLimits.dailyBytes) throw this.#refusal(all, "quotaForPlay");
    const payer = this.#payers.get(game);
    if (payer?.address !== address) this.#payers.set(game, { address, advance: payer?.advance });
  }

  /** Counts a code that is about to be claimed, or refuses it. A race is so small that bytes alone would let all be taken. */
  admitCode(address: string): void {
    const codes = this.#codes.usageOf(address);
    if (codes.used >= onlineLimits.dailyCodes) throw this.#refusal(codes, "quotaForNewGames");
    codes.used++;
  }

  /** Counts the entries of one write. */
  count(game: string, entries: readonly Entry<AnyFact>[]): void {
    const payer = this.#payers.get(game);
    const last = entries.at(-1)?.event;
    if (!payer || !last) return;
    const bytes = entries.reduce((sum, entry) => sum + bytesOf(entry), 0);
    // A race's write may be as long, but holds no `move`.
    const areBotsAlone = entries.length >= onlineLimits.botRollsInBatch && entries.some(({ event }) => isMove(event));
    const usage = this.#all.usageOf(payer.address);
    usage.used += bytes;
    if (areBotsAlone || entries[0]?.event.type === "created") this.#bulk.usageOf(payer.address).used += bytes;

    // Bots play on with no request to refuse, so the longest game is paid for in advance and the rest given back.
    if (payer.advance) payer.advance.usage.used -= payer.advance.bytes;
    const rollsToCome = areBotsAlone && isMove(last) ? onlineLimits.rolls - last.move.index : 0;
    payer.advance = rollsToCome > 0 ? { usage, bytes: rollsToCome * BYTES_PER_ROLL } : undefined;
    usage.used += payer.advance?.bytes ?? 0;
  }

  #refusal(usage: Usage, message: "quotaForNewGames" | "quotaForPlay"): TooManyRequests {
    const seconds = this.#all.secondsLeft(usage);
    return new TooManyRequests("limit", onlineMessages[message]({ hours: Math.ceil(seconds / 3600) }), seconds);
  }
}

function bytesOf({ event, eventJson = JSON.stringify(event), hidden }: Entry<AnyFact>): number {
  return BYTES_PER_ROW + Buffer.byteLength(eventJson) + (hidden ? Buffer.byteLength(JSON.stringify(hidden)) : 0);
}

function isMove(fact: AnyFact): fact is Extract<Fact, { type: "move" }> {
  return fact.type === "move";
}
