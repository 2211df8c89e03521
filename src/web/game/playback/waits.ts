// How long the playback waits, and for what.

import { sleep } from "../../../board-view/timeline-player.js";
import type { Observable } from "../../lib/observable.js";
import { atChosenSpeed, prefersReducedMotion } from "../../lib/preferences.js";

const MESSAGE_MS = { base: 900, perLetter: 55, longest: 7000 };
/** About a hundred words a minute. */
const LESSON_MS = { base: 1800, perLetter: 100, longest: 22_000 };

/** How long a message needs on the screen when no animation gives time to read it. */
export function readingTime(message: string): number {
  return atChosenSpeed(timeFor(message, MESSAGE_MS));
}

/** The same for a label or an answer, which a child may be learning to read. A fast game does not cut it short. */
export function lessonReadingTime(text: string): number {
  const time = timeFor(text, LESSON_MS);
  return Math.max(time, atChosenSpeed(time));
}

function timeFor(text: string, { base, perLetter, longest }: typeof MESSAGE_MS): number {
  return Math.min(longest, base + perLetter * text.length);
}

/** A wait that belongs to an animation, and so is left out with reduced motion. */
export function* pause(milliseconds: number, signal: AbortSignal): Generator<Promise<void>> {
  if (!prefersReducedMotion()) yield sleep(atChosenSpeed(milliseconds), signal);
}

/** Resolves at the next update after which `isDone` holds. */
export function until<Value extends object>(
  observable: Observable<Value>,
  isDone: (value: Value) => boolean,
): Promise<void> {
  return new Promise((resolve) => {
    const unsubscribe = observable.subscribe((value) => {
      if (!isDone(value)) return;
      unsubscribe();
      resolve();
    });
  });
}
