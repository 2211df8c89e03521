import { useLayoutEffect, useMemo } from "preact/hooks";
import { type BoardView, createBoardView } from "../../board-view/board-view.js";
import { sleep } from "../../board-view/timeline-player.js";
import type { Game } from "../../engine/game/game.js";
import type { Move } from "../../engine/turn/move.js";
import type { Pending } from "../../engine/turn/state.js";
import { describeMoveIn, describeStatus, nameIn } from "../../text/describe-game.js";
import { texts } from "../../text/en/index.js";
import { Observable, useObservable } from "../lib/observable.js";
import { atChosenSpeed, prefersReducedMotion } from "../lib/preferences.js";
import { TUMBLE_MS } from "./dice.js";
import { playMotionSound, playSound } from "./sound.js";

/** What the screen shows. While a move is being animated, it lags behind the game. */
export interface DisplayState {
  readonly squares: readonly number[];
  /** Whose turn it is. Null once the game is over. */
  readonly seat: number | null;
  readonly ranking: readonly number[];
  readonly pending: Pending | null;
  readonly dice: readonly number[] | null;
  /** Rises with every roll, so that the dice tumble even when they land as before. */
  readonly rollCount: number;
  readonly message: string;
  readonly isBusy: boolean;
  /** Rises whenever the screen has caught up with the game. */
  readonly idleCount: number;
}

/** A roll that has yet to be shown. */
interface QueuedEvent {
  readonly event: Move | Pending;
  readonly seat: number;
  /** Whether it first leaves time to read the words before it. A roll that someone has just pressed for does not. */
  readonly waitsForReader: boolean;
}

const SHORT_PAUSE_MS = 190;
const BETWEEN_MOVES_MS = 760;
/** A bot's roll waits this long after an animated move, whose words were there to read while it played. */
const AFTER_ANIMATION_MS = 600;
const READING_MS = { base: 900, perLetter: 55, longest: 7000 };
/** With more events than this waiting, the screen skips to the present. */
const MOST_QUEUED = 150;
/** Hops of any other type are a surprise, which the message explains while it happens. */
const ORDINARY_HOPS = ["walk", "bounce", "leap"];

/** Shows a game's events one after another: the dice, then the move on the board view, with sounds and words. */
export class Playback extends Observable<DisplayState> {
  /** The view is kept here and not in a component, so that moves go on while a replay takes its place on the page. */
  readonly boardElement: HTMLElement = document.createElement("div");
  readonly boardView: BoardView;
  /** The seats that bots play now, whose rolls come with nobody pressing for them. */
  botSeats: readonly number[] = [];
  readonly #game: Game;
  readonly #queue: QueuedEvent[] = [];
  #cancellation = new AbortController();
  #readUntil = 0;

  constructor(game: Game) {
    super({ ...currentState(game), rollCount: 0, idleCount: 0 });
    this.#game = game;
    this.boardView = createBoardView(this.boardElement, { board: game.board });
    this.#syncBoardView();
  }

  /** Starts following the game, and returns the function that stops for good. */
  follow(): () => void {
    const game = this.#game;
    const unsubscribes = [
      game.on("move", (move) => this.#enqueue(move)),
      game.on("choice", (pending) => this.#enqueue(pending)),
      game.on("redo", (move) => (move ? this.#enqueue(move) : this.catchUp())),
      game.on("undo", () => this.catchUp()),
      game.on("finish", () => this.value.isBusy || this.catchUp()),
    ];
    return () => {
      for (const unsubscribe of unsubscribes) unsubscribe();
      this.#cancellation.abort();
      this.boardView.destroy();
    };
  }

  /** Drops all animation, and shows the game as it is. */
  catchUp(): void {
    this.#cancellation.abort();
    this.#cancellation = new AbortController();
    this.#queue.length = 0;
    this.update({ ...currentState(this.#game), idleCount: this.value.idleCount + 1 });
    this.#syncBoardView();
  }

  /** Shows words that are not a move's, until the next roll. */
  announce(message: string): void {
    this.update({ message });
    this.#readUntil = performance.now() + readingTime(message);
  }

  #syncBoardView(): void {
    const { squares, seat } = this.value;
    this.boardView.set({ squares, activeSeat: seat });
  }

  #enqueue(event: Move | Pending): void {
    const seat = "hops" in event ? event.seat : (this.#game.currentPlayer?.seat ?? 0);
    const waitsForReader = this.botSeats.includes(seat) || (this.value.isBusy && prefersReducedMotion());
    this.#queue.push({ event, seat, waitsForReader });
    if (this.value.isBusy) return;
    this.update({ isBusy: true, pending: null });
    // This lets the game's other listeners, such as the one that saves it, run before anything moves.
    const { signal } = this.#cancellation;
    queueMicrotask(() => void this.#playQueue(signal));
  }

  async #playQueue(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      const next = this.#queue.length > MOST_QUEUED || document.hidden ? undefined : this.#queue.shift();
      if (!next) return this.catchUp();
      for (const wait of this.#show(next, signal)) {
        await wait;
        if (signal.aborted) return;
      }
      const rest = prefersReducedMotion() ? readingTime(this.value.message) : atChosenSpeed(AFTER_ANIMATION_MS);
      this.#readUntil = performance.now() + rest;
    }
  }

  /** Yields what it must wait for, so that `#playQueue` can abandon it after any wait. */
  *#show({ event, seat, waitsForReader }: QueuedEvent, signal: AbortSignal): Generator<Promise<void>> {
    const move = "hops" in event ? event : undefined;

    // Where a choice was due, the dice have already been seen to fall.
    if (!move?.chosen || this.value.dice?.join() !== event.dice.join()) {
      const readingLeft = this.#readUntil - performance.now();
      if (waitsForReader && readingLeft > 0) yield sleep(readingLeft, signal);
      this.update({ seat, dice: event.dice, rollCount: this.value.rollCount + 1 });
      this.#syncBoardView();
      playSound("rattle");
      yield* pause(TUMBLE_MS, signal);
      this.update({ message: texts.moves.rolled(nameIn(this.#game, seat), event.dice) });
      yield* pause(SHORT_PAUSE_MS, signal);
    }
    if (!move) return;

    const message = describeMoveIn(this.#game, move);
    yield this.boardView.move(move, {
      onHop: ({ type }) => {
        if (!ORDINARY_HOPS.includes(type)) this.update({ message });
      },
      onMotion: (motion) => {
        playMotionSound(motion);
        this.update({ squares: this.value.squares.with(motion.seat, motion.to) });
      },
    });
    this.update({ message });
    if (move.place !== null) playSound("win");
    else if (move.next !== "pass") playSound(move.next === "skip" ? "bump" : "again");
    yield* pause(this.#queue.length > 0 ? BETWEEN_MOVES_MS : SHORT_PAUSE_MS, signal);
  }
}

/** Follows a game for as long as the component lives, and redraws it as the display changes. */
export function usePlayback(game: Game): { playback: Playback; display: DisplayState } {
  const playback = useMemo(() => new Playback(game), [game]);
  useLayoutEffect(() => playback.follow(), [playback]);
  return { playback, display: useObservable(playback) };
}

/** How long words need on the screen when no animation gives time to read them. */
export function readingTime(message: string): number {
  return atChosenSpeed(Math.min(READING_MS.longest, READING_MS.base + READING_MS.perLetter * message.length));
}

function* pause(milliseconds: number, signal: AbortSignal): Generator<Promise<void>> {
  if (!prefersReducedMotion()) yield sleep(atChosenSpeed(milliseconds), signal);
}

function currentState(game: Game): Omit<DisplayState, "rollCount" | "idleCount"> {
  const { squares, ranking, pending, currentPlayer } = game;
  const last = game.moves.at(-1);
  return {
    squares,
    ranking,
    pending,
    dice: pending?.dice ?? last?.dice ?? null,
    seat: currentPlayer?.seat ?? null,
    message: describeStatus(game, last),
    isBusy: false,
  };
}
