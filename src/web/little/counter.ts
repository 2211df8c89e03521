import { sleep } from "../../board-view/timeline-player.js";
import type { Walk, Walker } from "../game/playback/walker.js";
import { Observable } from "../lib/observable.js";

/** A walk that is being counted out. */
export interface Count extends Walk {
  /** The square that the count has reached. */
  readonly at: number;
  /** Whether to point at the next square. */
  readonly isHinting: boolean;
}

/** Each promise resolves when its words have been said. */
export interface CountingVoice {
  sayRoll(): Promise<void>;
  saySquare(square: number): Promise<void>;
  sayHint(): void;
  /** The snake, ladder or win that follows the walk, if any does. */
  sayOutcome(): void;
}

const HINT_MS = 3500;
const BOT_STEP_MS = 800;
/** For this long after a step, a tap where the piece has just been counts too: a quick finger does not follow it. */
const QUICK_TAP_MS = 600;
/** The game goes on after a rest with no press in it, so that one press too many cannot roll for the next child. */
const REST_MS = 800;
const MOST_RESTS = 4;

/** The squares that a walk steps on. */
export function squaresOf({ from, to }: Pick<Walk, "from" | "to">): number[] {
  return Array.from({ length: to - from }, (_, index) => from + index + 1);
}

/** The square that waits for a child's tap, if one does. */
export function nextSquareOf(count: Count | null): number | undefined {
  return count && !count.isBot && count.at < count.to ? count.at + 1 : undefined;
}

/** Shows a walk one square at a time: a child's at each tap, and a bot's by itself. It never changes the game. */
export class Counter extends Observable<{ readonly count: Count | null }> implements Walker {
  readonly #voice: CountingVoice;
  #onStep: (() => void) | undefined;
  #steppedAt = Number.NEGATIVE_INFINITY;
  #presses = 0;

  constructor(voice: CountingVoice) {
    super({ count: null });
    this.#voice = voice;
  }

  async walk(walk: Walk, showStep: (square: number) => Promise<void>, signal: AbortSignal): Promise<void> {
    const clear = (): void => this.update({ count: null });
    signal.addEventListener("abort", clear);
    this.update({ count: { ...walk, at: walk.from, isHinting: false } });

    let lastStep: Promise<unknown> = this.#voice.sayRoll();
    for (const at of squaresOf(walk)) {
      await (walk.isBot ? Promise.all([lastStep, sleep(BOT_STEP_MS, signal)]) : this.#waitForStep(signal));
      if (signal.aborted) return;
      this.update({ count: { ...walk, at, isHinting: false } });
      lastStep = Promise.all([showStep(at), this.#voice.saySquare(at)]);
    }
    await Promise.all([lastStep, this.#rest(signal)]);

    signal.removeEventListener("abort", clear);
    if (signal.aborted) return;
    clear();
    this.#voice.sayOutcome();
  }

  /** A tap on a square, or on none. The next square and the piece's own take a step. Any other only brings the hint. */
  tap(square: number | undefined): void {
    const { count } = this.value;
    if (!count) return;
    const lowest = performance.now() - this.#steppedAt < QUICK_TAP_MS ? count.from : count.at;
    if (square !== undefined && square >= lowest && square <= count.at + 1) this.step();
    else {
      this.#presses++;
      this.#hint();
    }
  }

  /** Takes a step, if a child has one to take. */
  step(): void {
    this.#presses++;
    this.#steppedAt = performance.now();
    this.#onStep?.();
  }

  #waitForStep(signal: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(() => {
        this.#hint();
        this.#voice.sayHint();
      }, HINT_MS);
      const stopWaiting = (): void => {
        clearTimeout(timer);
        signal.removeEventListener("abort", stopWaiting);
        this.#onStep = undefined;
        resolve();
      };
      this.#onStep = stopWaiting;
      signal.addEventListener("abort", stopWaiting);
    });
  }

  #hint(): void {
    const { count } = this.value;
    if (count) this.update({ count: { ...count, isHinting: true } });
  }

  async #rest(signal: AbortSignal): Promise<void> {
    for (let rests = 0; rests < MOST_RESTS; rests++) {
      const presses = this.#presses;
      await sleep(REST_MS, signal);
      if (presses === this.#presses) return;
    }
  }
}
