import { randomUUID } from "node:crypto";
import type { Presence } from "../../protocol/wire.js";

/** Stands for the host among the ids of players, which begin above it. */
export const HOST = 0;
const LEASE_MS = 40_000;
const SHORT_LEASE_MS = 3000;

interface Lease {
  readonly identities: readonly number[];
  until: number;
}

/** Who is connected to each game, on any node. Each node must renew its list, as a lease, so that of a dead node expires. */
export class PresenceTracker {
  readonly node: string = randomUUID().slice(0, 8);
  readonly #leases = new Map<string, Map<string, Lease>>();

  /** Returns whether that changes who is connected. */
  update(game: string, node: string, identities: readonly number[], now: number): boolean {
    const leases = this.#leases.get(game) ?? new Map<string, Lease>();
    const before = leases.get(node)?.identities ?? [];
    if (identities.length > 0) leases.set(node, { identities, until: now + LEASE_MS });
    else leases.delete(node);
    if (leases.size > 0) this.#leases.set(game, leases);
    else this.#leases.delete(game);
    return before.join() !== identities.join();
  }

  /** Cuts every lease short, since a hint that someone has left may have been lost. */
  shortenLeases(now: number): void {
    for (const leases of this.#leases.values()) {
      for (const lease of leases.values()) lease.until = Math.min(lease.until, now + SHORT_LEASE_MS);
    }
  }

  /** Drops other nodes' leases that have run out, and returns their games. */
  expire(now: number): string[] {
    const lapsed = [...this.#leases].flatMap(([game, leases]) =>
      [...leases].filter(([node, { until }]) => node !== this.node && until < now).map(([node]) => ({ game, node })),
    );
    for (const { game, node } of lapsed) this.update(game, node, [], now);
    return lapsed.map(({ game }) => game);
  }

  of(game: string): Presence {
    const connected = new Set([...(this.#leases.get(game)?.values() ?? [])].flatMap(({ identities }) => identities));
    return { type: "presence", host: connected.delete(HOST), players: [...connected] };
  }

  isHostConnected(game: string): boolean {
    for (const { identities } of this.#leases.get(game)?.values() ?? []) if (identities.includes(HOST)) return true;
    return false;
  }
}
