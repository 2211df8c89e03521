import { onlineLimits } from "../limits.js";
import type { Feed } from "./feed.js";
import { dropUnlessAlive } from "./liveness.js";
import type { SocketKind, SocketLimits, SocketOrigin } from "./socket-limits.js";
import { type Subscriber, TRY_AGAIN } from "./subscriber.js";

/** Decides whether one socket gets its game's events: at once as a watcher, or once it names a token, as a player. */
export class Admission {
  readonly #subscriber: Subscriber;
  readonly #origin: SocketOrigin;
  readonly #limits: SocketLimits;
  readonly #feed: Feed;
  #kind: SocketKind | undefined;
  #stopCounting: (() => void) | undefined;
  #deadline: NodeJS.Timeout | undefined;

  constructor(subscriber: Subscriber, origin: SocketOrigin, limits: SocketLimits, feed: Feed) {
    this.#subscriber = subscriber;
    this.#origin = origin;
    this.#limits = limits;
    this.#feed = feed;
    subscriber.socket.once("close", () => {
      clearTimeout(this.#deadline);
      this.#stopCounting?.();
    });
  }

  begin(mayWatch: boolean): void {
    if (mayWatch && this.#hasRoom("watcher")) this.#admit("watcher");
    else if (this.#hasRoom("candidate")) {
      this.#countAs("candidate");
      this.#deadline = setTimeout(() => this.#refuse(), 1000 * onlineLimits.secondsToNameToken);
    } else this.#refuse();
  }

  /** Takes the players, and perhaps the host, whose tokens the socket has named. */
  async identify(identities: readonly number[]): Promise<void> {
    if (identities.length === 0 && this.#kind === "candidate") this.#refuse();
    if (!this.#subscriber.isOpen) return;
    if (identities.length > 0 && this.#kind !== "player") {
      // A phone that lost its network leaves a dead socket behind, and a second tab a live one. A ping tells which.
      const checks = this.#socketsOf(identities).map(({ socket }) => dropUnlessAlive(socket));
      if (!this.#hasRoom("player")) await Promise.all(checks);
      if (!this.#subscriber.isOpen) return;
      if (this.#hasRoom("player")) this.#admit("player");
      else if (this.#kind === "candidate") return this.#refuse();
    }
    for (const identity of identities) {
      const surplus = this.#socketsOf([identity]).slice(0, 1 - onlineLimits.socketsPerSeat);
      for (const oldest of surplus) oldest.socket.terminate();
    }
    this.#subscriber.identities = identities;
    this.#feed.announcePresence(this.#origin.game);
  }

  /** The other sockets of these players, oldest first. */
  #socketsOf(identities: readonly number[]): Subscriber[] {
    return this.#feed
      .subscribersOf(this.#origin.game)
      .filter((other) => other !== this.#subscriber && other.isOpen)
      .filter((other) => other.identities.some((identity) => identities.includes(identity)));
  }

  #hasRoom(kind: SocketKind): boolean {
    return this.#limits.hasRoom(kind, this.#origin);
  }

  #countAs(kind: SocketKind): void {
    this.#stopCounting?.();
    this.#stopCounting = this.#limits.add(kind, this.#origin);
    this.#kind = kind;
  }

  #admit(kind: "watcher" | "player"): void {
    const isSubscribed = this.#kind === "watcher" || this.#kind === "player";
    clearTimeout(this.#deadline);
    this.#countAs(kind);
    if (!isSubscribed) void this.#feed.add(this.#origin.game, this.#subscriber);
  }

  #refuse(): void {
    this.#subscriber.socket.close(TRY_AGAIN, "Too many sockets are open, or have been opened.");
  }
}
