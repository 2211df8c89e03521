import type { SocketMessage } from "../../../protocol/wire.js";
import { apiUrl } from "./api.js";
import { backoffMs } from "./backoff.js";

export interface SocketHooks {
  /** Called for each new socket. Returns the last event received, from which to resume. */
  resume(): number;
  tokens(): readonly string[];
  onMessage(message: SocketMessage): void;
  onDrop(): void;
}

/** The server's heartbeat comes every 15 seconds. A socket can die without saying so, as when a phone sleeps. */
const SILENCE_MS = 35_000;
/** A socket that is closed sooner counts as one more failure, so that one which keeps being dropped slows down. */
const STEADY_MS = 10_000;
/** Every phone in a building hears at once that its network is back. */
const ONLINE_SPREAD_MS = 1000;

/** A game's socket, kept open for as long as it is wanted. */
export class ReconnectingSocket {
  readonly #game: string;
  readonly #hooks: SocketHooks;
  readonly #stopped = new AbortController();
  #socket: WebSocket | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;

  constructor(game: string, hooks: SocketHooks) {
    this.#game = game;
    this.#hooks = hooks;
    const { signal } = this.#stopped;
    addEventListener("online", () => this.#reconnectSoon(), { signal });
    addEventListener("offline", () => this.#drop(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.reconnect(), { signal });
    this.reconnect();
  }

  reconnect(): void {
    this.#hangUp();
    if (this.#stopped.signal.aborted) return;
    const url = apiUrl(`games/${this.#game}/events?after=${this.#hooks.resume()}`);
    const socket = new WebSocket(url.href.replace(/^http/, "ws"));
    const openedAt = Date.now();
    this.#socket = socket;
    socket.onopen = () => this.sendTokens();
    socket.onclose = () => this.#drop();
    socket.onmessage = ({ data }) => {
      if (Date.now() - openedAt > STEADY_MS) this.#failures = 0;
      this.#after(SILENCE_MS, () => this.#drop());
      this.#hooks.onMessage(JSON.parse(data));
    };
    this.#after(SILENCE_MS / 3, () => this.#drop());
  }

  /** Puts off the next try for as long as the server asked. */
  postpone(retryAfterMs: number): void {
    if (this.#socket || this.#stopped.signal.aborted) return;
    this.#after(backoffMs(this.#failures, retryAfterMs), () => this.reconnect());
  }

  /** Tells the server who is at this end, so that it keeps room for the socket and the others can see. */
  sendTokens(): void {
    if (this.#socket?.readyState === WebSocket.OPEN)
      this.#socket.send(JSON.stringify({ tokens: this.#hooks.tokens() }));
  }

  close(): void {
    this.#stopped.abort();
    this.#hangUp();
  }

  #reconnectSoon(): void {
    this.#hangUp();
    this.#after(Math.random() * ONLINE_SPREAD_MS, () => this.reconnect());
  }

  #drop(): void {
    this.#hangUp();
    this.#after(backoffMs(++this.#failures), () => this.reconnect());
    this.#hooks.onDrop();
  }

  #after(milliseconds: number, action: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, milliseconds);
  }

  #hangUp(): void {
    clearTimeout(this.#timer);
    const socket = this.#socket;
    this.#socket = undefined;
    if (!socket) return;
    socket.onclose = socket.onmessage = socket.onopen = null;
    socket.close();
  }
}
