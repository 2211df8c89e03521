// Says things aloud, a sentence at a time. Whether a game is read aloud is for the caller to decide.

import { preferences } from "../lib/preferences.js";
import { unlockAtNextTap, utter } from "./utterance.js";
import { deviceVoices, pageLocale, voiceFor } from "./voices.js";

/** A plain string is in the page's language. */
export type Phrase = string | { readonly text: string; readonly language: string };

export interface SayOptions {
  /** Lets what is being said finish. Otherwise that is cut off. */
  readonly isQueued?: boolean;
  /** Stops these words, and no others. */
  readonly signal?: AbortSignal;
}

interface Sentence {
  readonly text: string;
  readonly voice: SpeechSynthesisVoice;
  readonly cancellation: AbortController;
}

/** Words that came before the device had listed its voices are still said if the list comes this soon. */
const VOICES_WAIT_MS = 1500;
const SENTENCE_END = /([.!?।؟])\s+/gu;
const DIRECTION_MARKS = /[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/g;

/** The first is being said. One that has been cancelled is passed over. */
const queue: Sentence[] = [];
let silence: Promise<void> | undefined;
let stopWaitingForVoices: (() => void) | undefined;

/** Resolves once all is quiet again: at once if sound is off, the tab is hidden or there is no voice. It never rejects. */
export function say(phrases: Phrase | readonly Phrase[], options: SayOptions = {}): Promise<void> {
  const { isQueued, signal } = options;
  if (!preferences.value.sound || document.hidden || signal?.aborted) return Promise.resolve();
  if (!isQueued) stopSpeaking();
  unlockAtNextTap();
  const sentences = [phrases].flat().flatMap(sentencesOf);
  if (deviceVoices.value.voices.length === 0) whenVoicesArrive(() => void say(phrases, options));
  signal?.addEventListener("abort", () => cancel(sentences));
  queue.push(...sentences);
  if (queue.length > 0) silence ??= sayQueue();
  return silence ?? Promise.resolve();
}

export function stopSpeaking(): void {
  stopWaitingForVoices?.();
  cancel(queue);
}

/** Lets the sentence that has begun finish, and drops those after it. */
export function stopAfterSentence(): void {
  cancel(queue.slice(1));
}

/** The end of all that is being said, or undefined if all is quiet. */
export function endOfSpeech(): Promise<void> | undefined {
  return silence;
}

export function splitSentences(text: string): string[] {
  const lines = text.replace(DIRECTION_MARKS, "").replace(SENTENCE_END, "$1\n").split("\n");
  return lines.map((line) => line.trim()).filter((line) => line !== "");
}

function sentencesOf(phrase: Phrase): Sentence[] {
  const { text, language } = typeof phrase === "string" ? { text: phrase, language: pageLocale() } : phrase;
  const voice = voiceFor(language);
  if (!voice) return [];
  return splitSentences(text).map((sentence) => ({ text: sentence, voice, cancellation: new AbortController() }));
}

async function sayQueue(): Promise<void> {
  for (let next = queue[0]; next; next = queue[0]) {
    const { text, voice, cancellation } = next;
    if (!cancellation.signal.aborted) await utter(text, voice, cancellation.signal);
    queue.shift();
  }
  silence = undefined;
}

function cancel(sentences: readonly Sentence[]): void {
  for (const { cancellation } of sentences) cancellation.abort();
}

function whenVoicesArrive(retry: () => void): void {
  stopWaitingForVoices?.();
  const deadline = performance.now() + VOICES_WAIT_MS;
  stopWaitingForVoices = deviceVoices.subscribe(() => {
    stopWaitingForVoices?.();
    if (performance.now() < deadline) retry();
  });
}

preferences.subscribe(({ sound }) => sound || stopSpeaking());
addEventListener("visibilitychange", () => document.hidden && stopSpeaking());
// Speech belongs to the browser, and may go on after the page has gone.
addEventListener("pagehide", stopSpeaking);
