import type { Entry } from "../store/event-log.js";
import type { Channel } from "../store/store.js";
import { framesOf } from "./frames.js";
import { PresenceTracker } from "./presence.js";
import type { Subscriber } from "./subscriber.js";

export interface FeedHooks {
  now(): number;
  /** Another node may have stored events for a game that is watched here. */
  onBehind(game: string): void;
  lastSeqs(games: readonly string[]): Promise<Map<string, number>>;
}

/** Sends stored events and presence to this node's sockets, and hints to other nodes that they should do the same. */
export class Feed {
  readonly presence: PresenceTracker = new PresenceTracker();
  readonly #subscribers = new Map<string, Set<Subscriber>>();
  readonly #channel: Channel | null;
  readonly #hooks: FeedHooks;
  #sockets = 0;

  constructor(channel: Channel | null, hooks: FeedHooks) {
    this.#channel = channel;
    this.#hooks = hooks;
    channel?.listen(
      (hint) => this.#onHint(hint),
      () => this.#resync(),
    );
  }

  get sockets(): number {
    return this.#sockets;
  }

  /** Oldest first. */
  subscribersOf(game: string): Subscriber[] {
    return [...(this.#subscribers.get(game) ?? [])];
  }

  async add(game: string, subscriber: Subscriber): Promise<void> {
    const subscribers = this.#subscribers.get(game) ?? new Set();
    this.#subscribers.set(game, subscribers.add(subscriber));
    this.#sockets++;
    subscriber.socket.on("close", () => {
      this.#sockets--;
      subscribers.delete(subscriber);
      if (subscribers.size === 0) this.#subscribers.delete(game);
      this.announcePresence(game);
    });
    await subscriber.catchUp();
    subscriber.sendMessage(this.presence.of(game));
    subscriber.sendMessage({ type: "heartbeat", now: this.#hooks.now() });
  }

  publish(game: string, entries: readonly Entry[], isOurs: boolean): void {
    if (isOurs) this.#channel?.notify(`events ${this.presence.node} ${game}`);
    const subscribers = this.#subscribers.get(game);
    if (!subscribers) return;
    const frames = framesOf(entries.map(({ event, eventJson }) => eventJson ?? JSON.stringify(event)));
    for (const subscriber of subscribers) subscriber.offer(entries, frames);
  }

  /** Says, here and to the other nodes, who is connected to a game on this one. */
  announcePresence(game: string): void {
    const identities = [...new Set(this.subscribersOf(game).flatMap((one) => one.identities))];
    const { node } = this.presence;
    const hasChanged = this.#setPresence(game, node, identities);
    if (hasChanged || identities.length > 0) this.#channel?.notify(`presence ${node} ${game} ${identities.join()}`);
  }

  /** Makes up for missed hints: lapsed leases end, and the log itself is asked about each watched game. */
  async poll(): Promise<void> {
    for (const game of this.presence.expire(this.#hooks.now())) this.#sendPresence(game);
    if (this.#subscribers.size === 0) return;
    const games = [...this.#subscribers.keys()];
    const lastSeqs = await this.#hooks.lastSeqs(games).catch(() => null);
    if (!lastSeqs) return;
    for (const game of games) {
      const seq = lastSeqs.get(game) ?? 0;
      const subscribers = this.subscribersOf(game);
      if (subscribers.some((subscriber) => subscriber.seq < seq)) this.#hooks.onBehind(game);
      // A socket that is ahead may have been sent events that a restore took back.
      for (const subscriber of subscribers) if (subscriber.seq !== seq) void subscriber.catchUp();
    }
  }

  /** Drops the sockets that did not answer the last ping, and renews the leases of the rest. */
  heartbeat(): void {
    const now = this.#hooks.now();
    for (const [game, subscribers] of this.#subscribers) {
      for (const subscriber of subscribers) {
        if (!subscriber.isAlive) subscriber.socket.terminate();
        subscriber.isAlive = false;
        subscriber.socket.ping();
        subscriber.sendHeartbeat(now);
      }
      this.announcePresence(game);
    }
  }

  /** After a gap in the hints, or on starting, catches up on events and has every node say again who is connected. */
  #resync(): void {
    void this.poll();
    this.#channel?.notify(`hello ${this.presence.node}`);
    this.#renewPresence();
  }

  #renewPresence(): void {
    this.presence.shortenLeases(this.#hooks.now());
    for (const game of this.#subscribers.keys()) this.announcePresence(game);
  }

  #onHint(hint: string): void {
    const [type, node = "", game = "", identities = ""] = hint.split(" ");
    if (node === this.presence.node) return;
    if (type === "presence") this.#setPresence(game, node, identities === "" ? [] : identities.split(",").map(Number));
    else if (type === "hello") this.#renewPresence();
    else if (type === "events" && this.#subscribers.has(game)) this.#hooks.onBehind(game);
  }

  #setPresence(game: string, node: string, identities: readonly number[]): boolean {
    const hasChanged = this.presence.update(game, node, identities, this.#hooks.now());
    if (hasChanged) this.#sendPresence(game);
    return hasChanged;
  }

  #sendPresence(game: string): void {
    const presence = this.presence.of(game);
    for (const subscriber of this.#subscribers.get(game) ?? []) subscriber.sendMessage(presence);
  }
}
