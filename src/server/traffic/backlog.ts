import type { Socket } from "node:net";

interface Share {
  total: number;
  /** The connection that has gone longest without progress is first. */
  readonly connections: Map<Socket, number>;
}

/**
 * Bounds the unsent bytes, or the waiting requests, of connections that are slow to read. Past the limit, the address that
 * holds most loses its most stalled connection, so that clients who do read are still served.
 */
export class Backlog {
  readonly #limit: number;
  readonly #shares = new Map<string, Share>();
  #total = 0;
  /** What dropped connections held. Node frees it only at the end of this turn of the event loop. */
  #closing = 0;

  constructor(limit: number) {
    this.#limit = limit;
  }

  hold(address: string, socket: Socket, amount: number): void {
    if (this.#closing > this.#limit) socket.destroy();
    if (socket.destroyed) return;
    const share = this.#shares.get(address) ?? { total: 0, connections: new Map<Socket, number>() };
    this.#shares.set(address, share);
    share.connections.set(socket, (share.connections.get(socket) ?? 0) + amount);
    share.total += amount;
    this.#total += amount;
    while (this.#total > this.#limit) this.#dropStalled();
  }

  /** Releases up to what the connection holds, and returns how much that was. */
  release(address: string, socket: Socket, most: number = Number.POSITIVE_INFINITY): number {
    const share = this.#shares.get(address);
    const held = share?.connections.get(socket);
    if (!share || !held) return 0;
    const amount = Math.min(held, most);
    share.connections.delete(socket);
    if (held > amount) share.connections.set(socket, held - amount);
    share.total -= amount;
    this.#total -= amount;
    if (share.total === 0) this.#shares.delete(address);
    return amount;
  }

  #dropStalled(): void {
    const [address, { connections }] = [...this.#shares].reduce((a, b) => (b[1].total > a[1].total ? b : a));
    const [stalled] = connections.keys();
    if (!stalled) return;
    const amount = this.release(address, stalled);
    this.#closing += amount;
    stalled.destroy();
    setImmediate(() => {
      this.#closing -= amount;
    });
  }
}
