import { type BoardView, CHEER_MS } from "../../../board-view/board-view.js";
import { sleep } from "../../../board-view/timeline-player.js";
import type { Game } from "../../../engine/game/game.js";
import type { Hop, Move } from "../../../engine/turn/move.js";
import type { Pending } from "../../../engine/turn/state.js";
import { describeMoveIn, type Narration, nameIn } from "../../../text/describe-game.js";
import type { Observable } from "../../lib/observable.js";
import { atChosenSpeed, prefersReducedMotion } from "../../lib/preferences.js";
import { TUMBLE_MS } from "../dice.js";
import { currentState, type DisplayState } from "./display-state.js";
import { splitAtLabels } from "./move-parts.js";
import { playMotionSound, playOutcomeSound, playSound } from "./sound.js";
import { lessonReadingTime, pause, readingTime, until } from "./waits.js";
import type { Walker } from "./walker.js";

/** A roll, or the part of one up to its question or its choice, that has yet to be shown. */
export interface QueuedEvent {
  readonly event: Move | Pending;
  readonly isQuestion: boolean;
  readonly roll: number;
  readonly seat: number;
  /** Whether it first leaves time to read the words before it. A roll that someone has just pressed for does not. */
  readonly waitsForReader: boolean;
}

const SHORT_PAUSE_MS = 190;
/** A bot's roll waits this long after an animated move, whose words were there to read while it played. */
const AFTER_ANIMATION_MS = 600;
/** Hops of any other type are a surprise, which the message explains while it happens. */
const ORDINARY_HOPS = ["walk", "bounce", "leap"];

/** Shows one roll: the dice, any question, then the move on the board view, with sounds, words and labels. */
export class RollAnimator {
  walker: Walker | undefined;
  readonly #game: Game;
  readonly #display: Observable<DisplayState>;
  readonly #boardView: BoardView;
  readonly #words: () => Narration;
  #readUntil = 0;
  #labelReadUntil = 0;
  /** The roll whose dice have been seen to fall, and which has yet to move a piece. */
  #rollOnDice: number | undefined;

  constructor(game: Game, display: Observable<DisplayState>, boardView: BoardView, words: () => Narration) {
    this.#words = words;
    this.#game = game;
    this.#display = display;
    this.#boardView = boardView;
  }

  /** Shows the game as it is, with no animation. */
  showPresent(): void {
    const game = this.#game;
    this.#rollOnDice = game.question || game.pending ? game.moves.length : undefined;
    this.#display.update({ ...currentState(game, this.#words()), idleCount: this.#display.value.idleCount + 1 });
    this.#syncBoardView();
  }

  showMessage(message: string): void {
    this.#display.update({ message });
    this.#readUntil = performance.now() + readingTime(message);
  }

  /** Yields what it must wait for, so that the caller can abandon it after any wait. */
  *show(queued: QueuedEvent, signal: AbortSignal): Generator<Promise<void>> {
    const { event, isQuestion, roll, seat } = queued;
    const { question } = this.#display.value;
    if (question) {
      this.#display.update({ question: { ...question, isAnswered: true } });
      yield until(this.#display, ({ question }) => !question);
    }
    if (roll !== this.#rollOnDice) yield* this.#showDice(queued, signal);
    this.#rollOnDice = "hops" in event ? undefined : roll;
    if ("hops" in event) yield* this.#showMove(event, signal);
    else if (isQuestion) this.#display.update({ question: { ...event, roll, seat, isAnswered: false } });
    const rest = prefersReducedMotion() ? readingTime(this.#display.value.message) : atChosenSpeed(AFTER_ANIMATION_MS);
    this.#readUntil = performance.now() + rest;
  }

  *#showDice({ event, seat, waitsForReader }: QueuedEvent, signal: AbortSignal): Generator<Promise<void>> {
    yield* this.#finishLabel(signal);
    const readingLeft = this.#readUntil - performance.now();
    if (waitsForReader && readingLeft > 0) yield sleep(readingLeft, signal);
    this.#display.update({ seat, dice: event.dice, rollCount: this.#display.value.rollCount + 1 });
    this.#syncBoardView();
    playSound("rattle");
    yield* pause(TUMBLE_MS, signal);
    this.#display.update({ message: this.#words().rolled(nameIn(this.#game, seat), event.dice) });
    yield* pause(SHORT_PAUSE_MS, signal);
  }

  *#showMove(move: Move, signal: AbortSignal): Generator<Promise<void>> {
    const message = describeMoveIn(this.#game, move, this.#words());
    const showHops = (hops: readonly Hop[]): Promise<void> =>
      this.#boardView.move(
        { ...move, hops },
        {
          onHop: ({ type }) => {
            if (!ORDINARY_HOPS.includes(type)) this.#display.update({ message });
          },
          onMotion: (motion) => {
            playMotionSound(motion);
            this.#display.update({ squares: this.#display.value.squares.with(motion.seat, motion.to) });
          },
        },
      );
    for (const { hops, label } of splitAtLabels(move, this.#game.board)) {
      yield* this.#finishLabel(signal);
      const [first, ...later] = hops;
      if (this.walker && first?.type === "walk") {
        const walk = { from: first.from, to: first.to, isBot: this.#game.players[move.seat]?.bot === true };
        yield this.walker.walk(walk, (to) => showHops([{ type: "walk", from: to - 1, to }]), signal);
        yield showHops(later);
      } else yield showHops(hops);
      if (label) this.#labelReadUntil = performance.now() + lessonReadingTime(label.text);
      this.#display.update({ label });
    }
    this.#display.update({ message });
    playOutcomeSound(move);
    // Otherwise the results would cover the cheer and the label.
    if (move.place !== null) {
      yield* pause(CHEER_MS, signal);
      yield* this.#finishLabel(signal);
    }
    yield* pause(SHORT_PAUSE_MS, signal);
  }

  /** A label stays until something else has to be shown, and then until it can have been read or is dismissed. */
  *#finishLabel(signal: AbortSignal): Generator<Promise<void>> {
    if (!this.#display.value.label) return;
    const timer = setTimeout(
      () => signal.aborted || this.#display.update({ label: null }),
      this.#labelReadUntil - performance.now(),
    );
    yield until(this.#display, ({ label }) => !label).then(() => clearTimeout(timer));
  }

  #syncBoardView(): void {
    const { squares, seat } = this.#display.value;
    this.#boardView.set({ squares, activeSeat: seat });
  }
}
