// Every sound is made here from plain tones. There are no recordings.

import type { Motion } from "../../../board-view/timeline.js";
import type { Move } from "../../../engine/turn/move.js";
import { prefersReducedMotion } from "../../lib/preferences.js";
import { withRunningAudio } from "./audio-context.js";

/** When it starts and how long it lasts, in seconds, and the pitches in hertz that it glides between. */
type Note = readonly [delay: number, length: number, from: number, to?: number];

const melody = (gap: number, length: number, ...pitches: number[]): Note[] =>
  pitches.map((pitch, index) => [index * gap, length, pitch]);

const chord = (delay: number, length: number, ...pitches: number[]): Note[] =>
  pitches.map((pitch) => [delay, length, pitch]);

const TUNES = {
  rattle: melody(0.075, 0.035, 310, 420, 260, 380, 290, 230),
  step: [[0, 0.08, 430, 560]],
  leap: [[0, 0.3, 300, 820]],
  ladder: melody(0.11, 0.16, 392, 440, 523, 587, 659, 784),
  snake: [[0, 0.95, 760, 130]],
  bump: melody(0.15, 0.17, 220, 165),
  again: melody(0.09, 0.14, 659, 880),
  right: melody(0.1, 0.2, 523, 659, 784),
  // Level and soft, since a falling tune sounds like a scolding.
  notYet: melody(0.18, 0.14, 330, 330),
  // A bugle call while the pieces cheer, and then a fanfare in chords as the results appear.
  win: [
    ...melody(0.14, 0.2, 392, 523, 659, 784),
    [0.62, 0.16, 659],
    ...chord(0.8, 0.45, 392, 523, 784),
    ...chord(1.25, 0.18, 523, 698, 880),
    ...chord(1.45, 0.18, 587, 784, 988),
    ...chord(1.65, 1.1, 523, 659, 784, 1047),
  ],
} satisfies Record<string, readonly Note[]>;

const VOLUME = 0.16;

export function playSound(name: keyof typeof TUNES, pitch = 1): void {
  withRunningAudio((audio) => playNotes(audio, TUNES[name], pitch));
}

function playNotes(audio: AudioContext, notes: readonly Note[], pitch: number): void {
  for (const [delay, length, from, to = from] of notes) {
    const begin = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: "triangle" });
    const loudness = new GainNode(audio, { gain: 0 });
    tone.frequency.setValueAtTime(from * pitch, begin).exponentialRampToValueAtTime(to * pitch, begin + length);
    loudness.gain
      .setValueAtTime(0, begin)
      .linearRampToValueAtTime(VOLUME, begin + 0.01)
      .linearRampToValueAtTime(0, begin + length);
    tone.connect(loudness).connect(audio.destination);
    tone.start(begin);
    tone.stop(begin + length);
  }
}

export function playMotionSound({ style, cause, count }: Motion): void {
  if (style === "step") {
    const isForwards = cause === "walk" || cause === "forward";
    // With reduced motion, all the steps of a walk would sound at once.
    if (!prefersReducedMotion()) playSound("step", 1 + (isForwards ? 0.05 : -0.05) * (count % 12));
    else if (count === 1 && (cause === "forward" || cause === "back")) playSound(isForwards ? "leap" : "bump");
  } else if (cause === "snake" || cause === "ladder") playSound(cause);
  else playSound(cause === "leap" || cause === "effect" ? "leap" : "bump");
}

export function playOutcomeSound({ place, next, notTaken }: Move): void {
  if (place !== null) playSound("win");
  else if (next === "skip") playSound("bump");
  else if (next !== "pass" || notTaken === "snake") playSound("again");
}
