import type { WebSocket } from "ws";
import { onlineLimits } from "../limits.js";
import type { Log } from "../store/log.js";
import type { SocketMessage } from "../wire.js";

/** Tells a client to connect again, and resume from its `seq`. */
export const TRY_AGAIN = 1013;

const EVENTS_WITHOUT_WAITING = 20;
/** Few, because thousands of sockets may each leave a page unread. */
const EVENTS_IN_PAGE = 50;

let lastTurn: Promise<unknown> = Promise.resolve();

/** Long histories go one page to a turn of the event loop, among all readers, so that a crowd holds up no game. */
function nextFreeTurn(): Promise<unknown> {
  lastTurn = lastTurn.then(() => new Promise(setImmediate));
  return lastTurn;
}

/** One socket's place in one game's log. It is sent every event once, in order, whatever wakes it and however late. */
export class Subscriber {
  readonly socket: WebSocket;
  /** The last event sent. */
  seq: number;
  /** Who is at the other end: ids of players, and 0 for the host. */
  identities: readonly number[] = [];
  isAlive = true;
  readonly #game: string;
  readonly #log: Log;
  #reading: Promise<void> | undefined;
  #isWoken = false;
  #checking: Promise<void> | undefined;

  constructor(socket: WebSocket, game: string, after: number, log: Log) {
    this.socket = socket;
    this.seq = after;
    this.#game = game;
    this.#log = log;
    socket.on("pong", () => {
      this.isAlive = true;
    });
    // Each ping is answered, so a client that pings and never reads builds a backlog too.
    socket.on("ping", () => this.#dropIfBehind());
  }

  get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  /** Pings the socket, and resolves once it has answered or has been dropped for not answering. */
  dropUnlessAlive(): Promise<void> {
    const { socket } = this;
    this.#checking ??= new Promise((resolve) => {
      const timer = setTimeout(() => socket.terminate(), 1000 * onlineLimits.secondsToAnswerPing);
      const settle = (): void => {
        clearTimeout(timer);
        socket.off("pong", settle).off("close", settle);
        this.#checking = undefined;
        resolve();
      };
      socket.on("pong", settle).on("close", settle).ping();
    });
    return this.#checking;
  }

  /** Sends new events, already as text, if they come next. After a gap, or for a slow reader, they come from the log. */
  offer(firstSeq: number, texts: readonly string[]): void {
    if (firstSeq + texts.length - 1 <= this.seq) return;
    if (this.#reading || firstSeq > this.seq + 1 || this.socket.bufferedAmount > 0) {
      void this.catchUp();
      return;
    }
    for (const text of texts.slice(this.seq + 1 - firstSeq)) this.#send(text);
    this.seq = firstSeq + texts.length - 1;
  }

  /** A heartbeat also says that the past has all been sent, so none goes out in the middle of it. */
  beat(now: number): void {
    if (!this.#reading) this.tell({ type: "heartbeat", now });
  }

  tell(message: SocketMessage): void {
    this.#send(JSON.stringify(message));
  }

  catchUp(): Promise<void> {
    this.#isWoken = true;
    this.#reading ??= this.#read();
    return this.#reading;
  }

  async #read(): Promise<void> {
    try {
      let most = EVENTS_WITHOUT_WAITING;
      while (this.#isWoken && this.isOpen) {
        this.#isWoken = false;
        const entries = await this.#log.read(this.#game, this.seq, most);
        // The next page waits until this one has left, so a long history goes at the reader's pace.
        await Promise.all(
          entries.map(({ event }) => new Promise((sent) => this.socket.send(JSON.stringify(event), sent))),
        );
        this.seq += entries.length;
        if (entries.length < most) continue;
        most = EVENTS_IN_PAGE;
        this.#isWoken = true;
        await nextFreeTurn();
      }
    } catch {
      this.socket.close(TRY_AGAIN, "The database cannot be reached.");
    }
    this.#reading = undefined;
  }

  #send(text: string): void {
    if (!this.#dropIfBehind()) this.socket.send(text);
  }

  #dropIfBehind(): boolean {
    const isBehind = this.socket.bufferedAmount > onlineLimits.socketBacklogBytes;
    if (isBehind) this.socket.terminate();
    return isBehind;
  }
}
