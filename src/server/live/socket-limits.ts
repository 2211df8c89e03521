import { onlineLimits } from "../limits.js";
import { OpenCounts } from "../traffic/open-counts.js";

/** A watcher has named no token. A candidate found no room as a watcher, and has a few seconds to name one. */
export type SocketKind = "watcher" | "player" | "candidate";

/** Where a socket is counted. */
export interface SocketOrigin {
  readonly game: string;
  readonly address: string;
}

/** A race is larger than the limit for one game, so its sockets name none. */
type Counted = Partial<SocketOrigin> & Pick<SocketOrigin, "address">;

/** Counts open sockets. Each kind has its own limits, so watchers and dead sockets of strangers keep no player out. */
export class SocketLimits {
  readonly #open = new OpenCounts();
  readonly #limitsAddresses: boolean;

  constructor(limitsAddresses: boolean) {
    this.#limitsAddresses = limitsAddresses;
  }

  hasRoom(kind: SocketKind, { game, address }: Counted): boolean {
    const most = onlineLimits.sockets[kind];
    return (
      this.#open.of(kind) < most.node &&
      (game === undefined || this.#open.of(`${kind} on ${game}`) < most.game) &&
      (!this.#limitsAddresses || this.#open.of(`${kind} from ${address}`) < most.address)
    );
  }

  /** Counts a socket, and returns the function that stops counting it. */
  add(kind: SocketKind, { game, address }: Counted): () => void {
    const keys = [kind, `${kind} from ${address}`, ...(game === undefined ? [] : [`${kind} on ${game}`])];
    for (const key of keys) this.#open.add(key, 1);
    return () => {
      for (const key of keys) this.#open.add(key, -1);
    };
  }
}
