import type { Writable } from "node:stream";
import type { WebSocket } from "ws";
import type { SocketMessage } from "../../protocol/wire.js";
import type { Entry, EventLog } from "../store/event-log.js";
import type { LogPosition } from "../store/store.js";
import { dropIfBehind } from "./liveness.js";

/** Tells a client to connect again, and resume from its `seq`. */
export const TRY_AGAIN = 1013;

const EVENTS_WITHOUT_WAITING = 20;
/** Few, because thousands of sockets may each leave a page unread. */
const EVENTS_IN_PAGE = 50;

let lastTick: Promise<unknown> = Promise.resolve();

/** Long histories go one page to a turn of the event loop, among all readers, so that a crowd holds up no game. */
function nextFreeTick(): Promise<unknown> {
  lastTick = lastTick.then(() => new Promise(setImmediate));
  return lastTick;
}

/** One socket's place in one game's log. It is sent every event once, in order, however it learns of them. */
export class Subscriber {
  readonly socket: WebSocket;
  /** The last event sent. */
  seq: number;
  /** Who is at the other end: ids of players, and 0 for the host. */
  identities: readonly number[] = [];
  isAlive = true;
  /** The connection under `socket`. */
  readonly #stream: Writable;
  readonly #game: string;
  readonly #log: EventLog;
  /** The time of event `seq`, once this socket has been sent one. With it, a log that has lost that event is noticed. */
  #at: number | undefined;
  #reading: Promise<void> | undefined;
  #mustReadAgain = false;

  constructor(socket: WebSocket, stream: Writable, game: string, after: number, log: EventLog) {
    this.socket = socket;
    this.#stream = stream;
    this.seq = after;
    this.#game = game;
    this.#log = log;
    socket.on("pong", () => {
      this.isAlive = true;
    });
    // Each ping is answered, so a client that pings and never reads builds a backlog too.
    socket.on("ping", () => dropIfBehind(socket));
  }

  get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  /** Sends new events, already framed, if they come next. Otherwise, or for a slow reader, the log is read. */
  offer(entries: readonly Entry[], frames: Buffer): void {
    if (this.#reading || entries[0]?.event.seq !== this.seq + 1 || this.socket.bufferedAmount > 0) {
      void this.catchUp();
      return;
    }
    if (this.isOpen) this.#stream.write(frames);
    this.#advance(entries.at(-1)?.event);
  }

  /** A heartbeat also says that the past has all been sent, so none goes out in the middle of it. */
  sendHeartbeat(now: number): void {
    if (!this.#reading) this.sendMessage({ type: "heartbeat", now });
  }

  sendMessage(message: SocketMessage): void {
    if (!dropIfBehind(this.socket)) this.socket.send(JSON.stringify(message));
  }

  catchUp(): Promise<void> {
    this.#mustReadAgain = true;
    this.#reading ??= this.#read();
    return this.#reading;
  }

  async #read(): Promise<void> {
    try {
      let most = EVENTS_WITHOUT_WAITING;
      while (this.#mustReadAgain && this.isOpen) {
        this.#mustReadAgain = false;
        const entries = await this.#readOn(most);
        if (!entries) {
          this.socket.close(TRY_AGAIN, "The database has gone back to an earlier point of this game.");
          break;
        }
        // The next page waits until this one has left, so a long history goes at the reader's pace.
        await Promise.all(
          entries.map(({ event }) => new Promise((sent) => this.socket.send(JSON.stringify(event), sent))),
        );
        this.#advance(entries.at(-1)?.event);
        if (entries.length < most) continue;
        most = EVENTS_IN_PAGE;
        this.#mustReadAgain = true;
        await nextFreeTick();
      }
    } catch {
      this.socket.close(TRY_AGAIN, "The database cannot be reached.");
    }
    this.#reading = undefined;
  }

  #readOn(most: number): Promise<Entry[] | null> {
    if (this.#at === undefined) return this.#log.read(this.#game, this.seq, most);
    return this.#log.readAfter(this.#game, { seq: this.seq, at: this.#at }, most);
  }

  #advance(sent: LogPosition | undefined): void {
    if (!sent) return;
    this.seq = sent.seq;
    this.#at = sent.at;
  }
}
