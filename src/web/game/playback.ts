import type { Game } from "../../engine/game/game.js";
import type { Hop, Move } from "../../engine/turn/move.js";
import type { Pending } from "../../engine/turn/state.js";
import { nameIn, narrate, situation } from "../../text/describe-game.js";
import { texts } from "../../text/en/index.js";
import { Observable } from "../lib/observable.js";
import { atChosenSpeed, prefersReducedMotion } from "../lib/preferences.js";
import { sound } from "./sound.js";

/** How a piece is getting to the square on which it is now shown. */
export interface Motion {
  readonly seat: number;
  readonly style: "hop" | "leap" | "slide" | "climb" | "shake";
  readonly from: number;
  readonly milliseconds: number;
}

/** What the screen shows. While a move is being acted out, it lags behind the game. */
export interface DisplayState {
  readonly squares: readonly number[];
  /** Whose turn it is. Null once the game is over. */
  readonly seat: number | null;
  readonly ranking: readonly number[];
  readonly pending: Pending | null;
  readonly dice: readonly number[] | null;
  /** Rises with every throw, so that the dice tumble even when they land as before. */
  readonly rollCount: number;
  readonly motion: Motion | null;
  readonly message: string;
  readonly isBusy: boolean;
  /** Rises whenever the screen has caught up with the game. */
  readonly idleCount: number;
}

export const TUMBLE_MS = 650;
const STEP_MS = 240;
const LONGEST_WALK_MS = 3000;
const PAUSE_MS = 380;
const LEAP_MS = 600;
/** A server's bots move at once. Each waits this long on the screen, so that the last move can be read. */
const READING_MS = 600;
/** With more than this waiting, the screen jumps ahead. */
const MOST_BEHIND = 150;
const MOST_HOPS_ACTED = 12;

/** Acts out a game's events, one after another. It reads moves, and knows no rule. */
export class Playback extends Observable<DisplayState> {
  readonly #game: Game;
  readonly #queue: (Move | Pending)[] = [];
  /** Rises when what is being acted out no longer matters. */
  #epoch = 0;
  #readUntil = 0;

  constructor(game: Game) {
    super({ ...atRest(game), rollCount: 0, idleCount: 0 });
    this.#game = game;
  }

  /** Starts following the game, and returns the function that stops. */
  follow(): () => void {
    const game = this.#game;
    const stops = [
      game.on("move", (move) => this.#enqueue(move)),
      game.on("choice", (pending) => this.#enqueue(pending)),
      game.on("redo", (move) => (move ? this.#enqueue(move) : this.catchUp())),
      game.on("undo", () => this.catchUp()),
      game.on("finish", () => this.value.isBusy || this.catchUp()),
    ];
    return () => {
      this.#epoch++;
      for (const stop of stops) stop();
    };
  }

  /** Drops all acting, and shows the game as it is. */
  catchUp(): void {
    this.#epoch++;
    this.#queue.length = 0;
    this.update({ ...atRest(this.#game), idleCount: this.value.idleCount + 1 });
  }

  #enqueue(event: Move | Pending): void {
    this.#queue.push(event);
    if (this.value.isBusy) return;
    this.update({ isBusy: true, pending: null });
    // Events that come together are all queued before the first is looked at.
    const epoch = this.#epoch;
    queueMicrotask(() => void this.#actAll(epoch));
  }

  async #actAll(epoch: number): Promise<void> {
    while (epoch === this.#epoch) {
      const event = this.#queue.length > MOST_BEHIND || document.hidden ? undefined : this.#queue.shift();
      if (!event) return this.catchUp();
      const isBots = "hops" in event && !event.chosen && this.#game.players[event.seat]?.bot;
      if (isBots && performance.now() < this.#readUntil) await sleep(this.#readUntil - performance.now());
      if (epoch !== this.#epoch) return;
      for (const wait of this.#scenesOf(event)) {
        if (!prefersReducedMotion()) await sleep(wait);
        if (epoch !== this.#epoch) return;
      }
      this.#readUntil = performance.now() + atChosenSpeed(READING_MS);
    }
  }

  /** Changes what is shown, and yields how long to leave it so. */
  *#scenesOf(event: Move | Pending): Generator<number> {
    const move = "hops" in event ? event : undefined;
    const seat = move?.seat ?? this.#game.currentPlayer?.seat ?? 0;
    // Where a choice was due, the dice have already been seen to fall.
    if (!move?.chosen || this.value.dice?.join() !== event.dice.join()) {
      this.update({ seat, dice: event.dice, rollCount: this.value.rollCount + 1, motion: null });
      sound("rattle");
      yield atChosenSpeed(TUMBLE_MS);
      this.update({ message: texts.moves.rolled(nameIn(this.#game, seat), event.dice) });
      yield atChosenSpeed(PAUSE_MS / 2);
    }
    if (!move) return;

    for (const hop of move.hops.slice(-MOST_HOPS_ACTED)) yield* this.#scenesOfHop(hop, move);
    if (move.blocked) yield this.#move(seat, move.to, "shake", LEAP_MS, "bump");
    this.update({ message: narrate(move, this.#game) });
    if (move.place !== null) sound("win");
    else if (move.next !== "pass") sound(move.next === "skip" ? "bump" : "again");
    yield atChosenSpeed(this.#queue.length > 0 ? 2 * PAUSE_MS : PAUSE_MS / 2);
  }

  *#scenesOfHop(hop: Hop, move: Move): Generator<number> {
    const { type, from, to } = hop;
    if (type === "walk" || type === "bounce") {
      const steps = Math.abs(to - from);
      for (let step = 1; step <= steps; step++) {
        if (!prefersReducedMotion()) sound("step", 1 + (type === "walk" ? 0.05 : -0.05) * (step % 12));
        yield this.#move(
          move.seat,
          from + step * Math.sign(to - from),
          "hop",
          Math.min(STEP_MS, LONGEST_WALK_MS / steps),
        );
      }
      return;
    }
    if (type !== "leap") this.update({ message: narrate(move, this.#game) });
    yield atChosenSpeed(PAUSE_MS);
    if (type === "snake" || type === "ladder") {
      const rows = Math.abs(to - from) / this.#game.board.columns;
      yield this.#move(move.seat, to, type === "snake" ? "slide" : "climb", Math.min(1800, 800 + 140 * rows), type);
    } else {
      const isSetback = type === "capture" || type === "penalty";
      yield this.#move(
        hop.type === "capture" ? hop.seat : move.seat,
        to,
        from === to ? "shake" : "leap",
        LEAP_MS,
        isSetback ? "bump" : "leap",
      );
    }
  }

  #move(seat: number, to: number, style: Motion["style"], length: number, tune?: Parameters<typeof sound>[0]): number {
    const { squares } = this.value;
    const milliseconds = atChosenSpeed(length);
    if (tune) sound(tune);
    this.update({ squares: squares.with(seat, to), motion: { seat, style, from: squares[seat] ?? 0, milliseconds } });
    return milliseconds;
  }
}

function sleep(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

function atRest(game: Game): Omit<DisplayState, "rollCount" | "idleCount"> {
  const { squares, ranking, pending, currentPlayer } = game;
  const last = game.moves.at(-1);
  const dice = pending?.dice ?? last?.dice ?? null;
  return {
    squares,
    ranking,
    pending,
    dice,
    seat: currentPlayer?.seat ?? null,
    motion: null,
    message: situation(game, last),
    isBusy: false,
  };
}
