import { useLayoutEffect, useMemo } from "preact/hooks";
import { type BoardView, createBoardView } from "../../../board-view/board-view.js";
import { sleep } from "../../../board-view/timeline-player.js";
import type { Game } from "../../../engine/game/game.js";
import type { Move } from "../../../engine/turn/move.js";
import type { Pending } from "../../../engine/turn/state.js";
import { describeMoveIn, nameIn } from "../../../text/describe-game.js";
import { texts } from "../../../text/en/index.js";
import { Observable, useObservable } from "../../lib/observable.js";
import { atChosenSpeed, prefersReducedMotion } from "../../lib/preferences.js";
import { TUMBLE_MS } from "../dice.js";
import { currentState, type DisplayState } from "./display-state.js";
import { splitAtLabels } from "./move-parts.js";
import { playMotionSound, playOutcomeSound, playSound } from "./sound.js";
import { lessonReadingTime, pause, readingTime, until } from "./waits.js";

/** A roll, or the part of one up to its question or its choice, that has yet to be shown. */
interface QueuedEvent {
  readonly event: Move | Pending;
  readonly isQuestion: boolean;
  readonly roll: number;
  readonly seat: number;
  /** Whether it first leaves time to read the words before it. A roll that someone has just pressed for does not. */
  readonly waitsForReader: boolean;
}

const SHORT_PAUSE_MS = 190;
const BETWEEN_MOVES_MS = 760;
/** A bot's roll waits this long after an animated move, whose words were there to read while it played. */
const AFTER_ANIMATION_MS = 600;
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
  #labelReadUntil = 0;
  /** The roll whose dice have been seen to fall, and which has yet to move a piece. */
  #rollOnDice: number | undefined;

  constructor(game: Game) {
    super({ ...currentState(game), label: null, rollCount: 0, idleCount: 0 });
    this.#game = game;
    this.boardView = createBoardView(this.boardElement, { board: game.board });
    this.#showPresent();
  }

  /** Starts following the game, and returns the function that stops for good. */
  follow(): () => void {
    const game = this.#game;
    const unsubscribes = [
      game.on("move", (move) => this.#enqueue(move)),
      game.on("question", (question) => this.#enqueue(question, true)),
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
    this.dismissLabel();
    this.#showPresent();
  }

  /** Shows words that are not a move's, until the next roll. */
  announce(message: string): void {
    this.update({ message });
    this.#readUntil = performance.now() + readingTime(message);
  }

  /** Goes on from a question that has been answered. */
  dismissQuestion(): void {
    this.update({ question: null });
  }

  /** Goes on without waiting for the label to be read. */
  dismissLabel(): void {
    this.update({ label: null });
  }

  #showPresent(): void {
    const game = this.#game;
    this.#cancellation.abort();
    this.#cancellation = new AbortController();
    this.#queue.length = 0;
    this.#rollOnDice = game.question || game.pending ? game.moves.length : undefined;
    this.update({ ...currentState(game), idleCount: this.value.idleCount + 1 });
    this.#syncBoardView();
  }

  #syncBoardView(): void {
    const { squares, seat } = this.value;
    this.boardView.set({ squares, activeSeat: seat });
  }

  #enqueue(event: Move | Pending, isQuestion = false): void {
    const { currentPlayer, moves } = this.#game;
    const [seat, roll] = "hops" in event ? [event.seat, event.index] : [currentPlayer?.seat ?? 0, moves.length];
    const waitsForReader = this.botSeats.includes(seat) || (this.value.isBusy && prefersReducedMotion());
    this.#queue.push({ event, isQuestion, roll, seat, waitsForReader });
    if (this.value.isBusy) return;
    this.update({ isBusy: true, pending: null });
    // This lets the game's other listeners, such as the one that saves it, run before anything moves.
    const { signal } = this.#cancellation;
    queueMicrotask(() => void this.#playQueue(signal));
  }

  async #playQueue(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      const next = this.#queue.length > MOST_QUEUED || document.hidden ? undefined : this.#queue.shift();
      if (!next) return this.#showPresent();
      for (const wait of this.#show(next, signal)) {
        await wait;
        if (signal.aborted) return;
      }
      const rest = prefersReducedMotion() ? readingTime(this.value.message) : atChosenSpeed(AFTER_ANIMATION_MS);
      this.#readUntil = performance.now() + rest;
    }
  }

  /** Yields what it must wait for, so that `#playQueue` can abandon it after any wait. */
  *#show(queued: QueuedEvent, signal: AbortSignal): Generator<Promise<void>> {
    const { event, isQuestion, roll, seat } = queued;
    const { question } = this.value;
    if (question) {
      this.update({ question: { ...question, isAnswered: true } });
      yield until(this, ({ question }) => !question);
    }
    if (roll !== this.#rollOnDice) yield* this.#showDice(queued, signal);
    this.#rollOnDice = "hops" in event ? undefined : roll;
    if ("hops" in event) yield* this.#showMove(event, signal);
    else if (isQuestion) this.update({ question: { ...event, roll, seat, isAnswered: false } });
  }

  *#showDice({ event, seat, waitsForReader }: QueuedEvent, signal: AbortSignal): Generator<Promise<void>> {
    yield* this.#finishLabel(signal);
    const readingLeft = this.#readUntil - performance.now();
    if (waitsForReader && readingLeft > 0) yield sleep(readingLeft, signal);
    this.update({ seat, dice: event.dice, rollCount: this.value.rollCount + 1 });
    this.#syncBoardView();
    playSound("rattle");
    yield* pause(TUMBLE_MS, signal);
    this.update({ message: texts.moves.rolled(nameIn(this.#game, seat), event.dice) });
    yield* pause(SHORT_PAUSE_MS, signal);
  }

  *#showMove(move: Move, signal: AbortSignal): Generator<Promise<void>> {
    const message = describeMoveIn(this.#game, move);
    for (const { hops, label } of splitAtLabels(move, this.#game.board)) {
      yield* this.#finishLabel(signal);
      yield this.boardView.move(
        { ...move, hops },
        {
          onHop: ({ type }) => {
            if (!ORDINARY_HOPS.includes(type)) this.update({ message });
          },
          onMotion: (motion) => {
            playMotionSound(motion);
            this.update({ squares: this.value.squares.with(motion.seat, motion.to) });
          },
        },
      );
      if (label) this.#labelReadUntil = performance.now() + lessonReadingTime(label.text);
      this.update({ label });
    }
    this.update({ message });
    playOutcomeSound(move);
    // Otherwise the results would cover it.
    if (move.place !== null) yield* this.#finishLabel(signal);
    yield* pause(this.#queue.length > 0 ? BETWEEN_MOVES_MS : SHORT_PAUSE_MS, signal);
  }

  /** A label stays until something else has to be shown, and then until it can have been read or is dismissed. */
  *#finishLabel(signal: AbortSignal): Generator<Promise<void>> {
    if (!this.value.label) return;
    const timer = setTimeout(() => signal.aborted || this.dismissLabel(), this.#labelReadUntil - performance.now());
    yield until(this, ({ label }) => !label).then(() => clearTimeout(timer));
  }
}

/** Follows a game for as long as the component lives, and redraws it as the display changes. */
export function usePlayback(game: Game): { playback: Playback; display: DisplayState } {
  const playback = useMemo(() => new Playback(game), [game]);
  useLayoutEffect(() => playback.follow(), [playback]);
  return { playback, display: useObservable(playback) };
}
