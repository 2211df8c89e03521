import type { GameEvent, Joined, Presence, SocketMessage } from "../../../protocol/wire.js";
import { texts } from "../../../text/en/index.js";
import { Observable } from "../../lib/observable.js";
import { advance, BEFORE_ANY_EVENT, type Mirror } from "../mirror.js";
import { type ApiError, call } from "./api.js";
import {
  bring,
  changeKeys,
  keysFor,
  type NewPlayer,
  randomToken,
  type StoredCredentials,
  type Ticket,
} from "./credentials.js";
import { explain } from "./host.js";
import { ReconnectingSocket } from "./reconnecting-socket.js";

export interface SessionState extends Mirror {
  readonly keys: StoredCredentials;
  readonly presence: Presence;
  /** `live` means connected and up to date. */
  readonly link: "opening" | "live" | "lost" | "missing";
  /** How often the page has caught up from far behind. */
  readonly leaps: number;
  /** The server's clock, less ours. */
  readonly clockAhead: number;
  /** Why the last command failed. */
  readonly trouble: string | undefined;
  /** The commands that are on their way. */
  readonly sending: readonly { readonly command: string; readonly body: object }[];
}

const FAR_BEHIND = 4;

/** This device's part in one online game. */
export class OnlineSession extends Observable<SessionState> {
  readonly id: string;
  #line: ReconnectingSocket | undefined;
  /** Where catching up began, for as long as it lasts. */
  #resumedFrom: number | undefined;
  /** The time of the last event received. */
  #lastAt = 0;
  /** Whether the present socket has still to send that event again, as proof that the server has not lost it. */
  #isUnconfirmed = false;
  readonly #departed = new Set<number>();
  /** Players whom this device itself has asked to take out. */
  readonly #dismissed = new Set<number>();
  #joining: Promise<void> = Promise.resolve();

  constructor(id: string) {
    const presence: Presence = { type: "presence", players: [], host: false };
    super({
      ...BEFORE_ANY_EVENT,
      keys: keysFor(id),
      presence,
      link: "opening",
      leaps: 0,
      clockAhead: 0,
      trouble: undefined,
      sending: [],
    });
    this.id = id;
  }

  /** Connects, and returns the function that hangs up. */
  open(): () => void {
    const line = new ReconnectingSocket(this.id, {
      resume: () => {
        this.#resumedFrom ??= this.value.seq;
        this.#isUnconfirmed = this.value.seq > 0;
        return Math.max(0, this.value.seq - 1);
      },
      tokens: () => this.#ownTokens,
      onMessage: (message) => this.#receive(message),
      onDrop: () => this.#onDrop(),
    });
    this.#line = line;
    return () => line.close();
  }

  /** The token of a player on this device. */
  tokenOf(player: number | undefined): string | undefined {
    return this.value.keys.tickets.find(({ id, bot }) => id !== undefined && id === player && !bot)?.token;
  }

  /** The strongest token that this device holds. A watcher has none. */
  get token(): string | undefined {
    return this.value.keys.hostToken ?? this.value.members.map(({ id }) => this.tokenOf(id)).find(Boolean);
  }

  /** Sends a command. What it did arrives as events; a refusal is shown, and gives undefined. */
  async send<Answer>(command: string, body: object, token = this.token): Promise<Answer | undefined> {
    const sent = { command, body };
    this.update({ trouble: undefined, sending: [...this.value.sending, sent] });
    try {
      return await call<Answer>(`games/${this.id}/${command}`, { body, token });
    } catch (error) {
      // Being told that the game has moved on means that the socket is behind, whatever it thinks.
      if ((error as ApiError).code === "wrong-roll") this.#line?.reconnect();
      else this.update({ trouble: explain(error) });
      return undefined;
    } finally {
      this.update({ sending: this.value.sending.filter((other) => other !== sent) });
    }
  }

  join(guest: NewPlayer): void {
    this.update({ keys: bring(this.id, [guest]), trouble: undefined });
    this.#presentTickets();
  }

  dismiss(player: number): void {
    this.#dismissed.add(player);
    void this.send("leave", { player }, this.value.keys.hostToken ?? this.tokenOf(player));
  }

  remember(change: (keys: StoredCredentials) => Partial<StoredCredentials>): void {
    this.update({ keys: changeKeys(this.id, change) });
  }

  get #ownTokens(): string[] {
    const { hostToken, tickets } = this.value.keys;
    return [hostToken ?? [], tickets.filter(({ bot }) => !bot).map(({ token }) => token)].flat();
  }

  #receive(message: SocketMessage): void {
    if (this.#isUnconfirmed && ("seq" in message || message.type === "heartbeat")) this.#confirm(message);
    else if ("seq" in message) this.#take(message);
    else if (message.type === "presence") this.update({ presence: message });
    else if (message.type === "heartbeat") {
      const { leaps, seq } = this.value;
      const hasLeapt = seq - (this.#resumedFrom ?? seq) > FAR_BEHIND;
      if (this.value.link === "opening") this.update({ trouble: undefined });
      this.update({ link: "live", clockAhead: message.now - Date.now(), leaps: leaps + (hasLeapt ? 1 : 0) });
      if (this.#resumedFrom !== undefined) this.#noteRolls();
      this.#resumedFrom = undefined;
      this.#presentTickets();
    }
  }

  /** After its database is restored, a server lacks the last event or has another in its place. The page starts over. */
  #confirm(message: SocketMessage): void {
    this.#isUnconfirmed = false;
    if ("seq" in message && message.at === this.#lastAt) return;
    this.#resumedFrom = undefined;
    this.#departed.clear();
    // Joins may have been lost too. Sending one again is harmless, and gives the player's id as it is now.
    this.remember(({ tickets }) => ({ tickets: tickets.map(({ id, ...ticket }) => ticket) }));
    this.update({ ...BEFORE_ANY_EVENT, link: "opening" });
    this.#line?.reconnect();
  }

  #take(event: GameEvent): void {
    if (event.seq !== this.value.seq + 1) return;
    this.#lastAt = event.at;
    if (event.type === "created") this.remember(({ commitment }) => ({ commitment: commitment ?? event.commitment }));
    this.update(advance(this.value, event));
    if (event.type === "move" && this.#resumedFrom === undefined) this.#noteRolls();
    if (event.type === "started" || event.type === "move") this.update({ trouble: undefined });
    if (event.type === "left") {
      this.#departed.add(event.player);
      this.#dropSpentTickets();
    }
  }

  /** Forgets the tickets of players who are out, and says so if that was the host's doing. */
  #dropSpentTickets(): void {
    const isSpent = ({ id = -1 }: Ticket): boolean => this.#departed.has(id);
    const spent = this.value.keys.tickets.filter(isSpent);
    if (spent.length === 0) return;
    this.remember(({ tickets }) => ({ tickets: tickets.filter((ticket) => !isSpent(ticket)) }));
    const wasRemoved = !this.value.keys.hostToken && spent.some(({ id = -1 }) => !this.#dismissed.has(id));
    if (wasRemoved) this.update({ trouble: texts.online.removed });
  }

  /** What was seen first is never overwritten, so that a server cannot change its story unnoticed. */
  #noteRolls(): void {
    const seen = this.value.game?.moves.map(({ dice }) => dice.join()) ?? [];
    this.remember(({ watched }) => ({ watched: [...watched, ...seen.slice(watched.length)] }));
  }

  #onDrop(): void {
    if (this.value.link === "live") {
      this.update({ link: "lost" });
      return;
    }
    // A socket is not told why it was refused, so the question is put over HTTP.
    const asking = call(`games/${this.id}/events?after=${this.value.seq}`, { token: this.#ownTokens[0], tries: 1 });
    asking.catch((refused: ApiError) => {
      const { status, code, retryAfterMs } = refused;
      if (code === "damaged-game" || code === "online-off") this.update({ trouble: explain(refused) });
      if (retryAfterMs > 0) this.#line?.postpone(retryAfterMs);
      // A proxy may give a 404 of its own while the server behind it restarts.
      if (status !== 404 || (code === "no-server" && this.value.seq > 0)) return;
      this.#line?.close();
      this.update({ link: "missing" });
    });
  }

  /** Joins, in order, everyone whom this device has brought and the server has not yet answered for. */
  #presentTickets(): void {
    this.#joining = this.#joining.then(async () => {
      for (const ticket of this.value.keys.tickets) if (ticket.id === undefined) await this.#present(ticket);
    });
  }

  async #present({ token }: Ticket): Promise<void> {
    const change = (changed: (ticket: Ticket) => Ticket[]): void =>
      this.remember(({ tickets }) => ({
        tickets: tickets.flatMap((ticket) => (ticket.token === token ? changed(ticket) : ticket)),
      }));
    change((ticket) => [{ entropy: ticket.bot ? "" : randomToken(), ...ticket }]);
    const body = this.value.keys.tickets.find((ticket) => ticket.token === token);
    if (!body) return;
    try {
      const { id } = await call<Joined>(`games/${this.id}/players`, { body, token: this.value.keys.hostToken });
      change((ticket) => [{ ...ticket, id }]);
      this.#dropSpentTickets();
      this.#line?.sendTokens();
    } catch (error) {
      const { status } = error as ApiError;
      // With no answer the join may have been stored, so the ticket is kept and presented again.
      if (status >= 400 && status < 429) change(() => []);
      this.update({ trouble: explain(error) });
    }
  }
}
