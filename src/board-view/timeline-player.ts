import type { TimelineStep } from "./timeline.js";

export interface Timing {
  /** Multiplies every duration: 2 takes twice as long. */
  readonly pace: number;
  /** Shows each move at once, with no animation. */
  readonly reducedMotion: boolean;
}

/** Runs timelines in real time, one after another. */
export class TimelinePlayer {
  readonly #timing: () => Timing;
  #cancellation = new AbortController();
  #previous: Promise<unknown> = Promise.resolve();

  /** `timing` is read at every step, so a change applies in the middle of a move. */
  constructor(timing: () => Timing) {
    this.#timing = timing;
  }

  /** Calls `onStep` as each step begins, with its duration at the current pace. Resolves when done or cancelled. */
  play(steps: readonly TimelineStep[], onStep: (step: TimelineStep) => void): Promise<void> {
    const { signal } = this.#cancellation;
    const finished = this.#previous.then(async () => {
      for (const step of steps) {
        if (signal.aborted) return;
        const { pace, reducedMotion } = this.#timing();
        const milliseconds = reducedMotion ? 0 : step.milliseconds * pace;
        onStep({ ...step, milliseconds });
        if (milliseconds > 0) await sleep(milliseconds, signal);
      }
    });
    // A listener that throws fails its own timeline, and not those after it.
    this.#previous = finished.catch(() => {});
    return finished;
  }

  /** Drops the timeline that is playing, and all that are waiting. */
  cancel(): void {
    this.#cancellation.abort();
    this.#cancellation = new AbortController();
  }
}

/** Resolves after the time, or as soon as `signal` is aborted, and leaves no timer behind. */
export function sleep(milliseconds: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const wake = (): void => {
      clearTimeout(timer);
      signal.removeEventListener("abort", wake);
      resolve();
    };
    const timer = setTimeout(wake, milliseconds);
    signal.addEventListener("abort", wake);
    if (signal.aborted) wake();
  });
}
