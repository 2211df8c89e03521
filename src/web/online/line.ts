import type { SocketMessage } from "../../server/wire.js";
import { apiUrl } from "./api.js";

export interface LineHooks {
  /** Called for each new socket. Returns the last event received, from which to resume. */
  resume(): number;
  tokens(): readonly string[];
  onMessage(message: SocketMessage): void;
  onDrop(): void;
}

/** The server's heartbeat comes every 15 seconds. A socket can die without saying so, as when a phone sleeps. */
const SILENCE_MS = 35_000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;

/** A game's socket, kept open for as long as it is wanted. */
export class Line {
  readonly #game: string;
  readonly #hooks: LineHooks;
  readonly #stopped = new AbortController();
  #socket: WebSocket | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;

  constructor(game: string, hooks: LineHooks) {
    this.#game = game;
    this.#hooks = hooks;
    const { signal } = this.#stopped;
    addEventListener("online", () => this.reconnect(), { signal });
    addEventListener("offline", () => this.#drop(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.reconnect(), { signal });
    this.reconnect();
  }

  reconnect(): void {
    this.#hangUp();
    if (this.#stopped.signal.aborted) return;
    const url = apiUrl(`games/${this.#game}/events?after=${this.#hooks.resume()}`);
    const socket = new WebSocket(url.href.replace(/^http/, "ws"));
    this.#socket = socket;
    socket.onopen = () => this.introduce();
    socket.onclose = () => this.#drop();
    socket.onmessage = ({ data }) => {
      this.#failures = 0;
      this.#after(SILENCE_MS, () => this.#drop());
      this.#hooks.onMessage(JSON.parse(data));
    };
    this.#after(SILENCE_MS / 3, () => this.#drop());
  }

  /** Tells the server who is at this end, so that the others can see. */
  introduce(): void {
    if (this.#socket?.readyState === WebSocket.OPEN)
      this.#socket.send(JSON.stringify({ tokens: this.#hooks.tokens() }));
  }

  close(): void {
    this.#stopped.abort();
    this.#hangUp();
  }

  #drop(): void {
    this.#hangUp();
    // The random share keeps a whole class from coming back at the same instant.
    const pause = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++) * (0.5 + Math.random() / 2);
    this.#after(pause, () => this.reconnect());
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
