// A stand-in for `speechSynthesis`, which records what it is asked to say.

import type { Page } from "playwright-core";

export interface Spoken {
  readonly text: string;
  readonly voice: string;
  isCutOff: boolean;
}

export interface SpeechSettings {
  /** By default, a local voice for each of the page's languages. A voice is named by its language unless it has a name. */
  readonly voices?: readonly { lang: string; name?: string; localService?: boolean }[];
  /** How long each utterance lasts, and how long the voices take to be listed. */
  readonly speakingMs?: number;
  readonly loadingMs?: number;
  /** Faults of real engines: `end` is never fired, or the utterance also never ends. */
  readonly fault?: "no-end" | "stuck";
}

/** It uses nothing outside itself, so a page can run it too: `page.addInitScript(standInForSpeech, {})`. */
export function standInForSpeech({ voices, speakingMs = 0, loadingMs = 0, fault }: SpeechSettings = {}): Spoken[] {
  class Utterance {
    text: string;
    voice?: { name: string };
    onend?: () => void;
    onerror?: () => void;
    constructor(text: string) {
      this.text = text;
    }
  }
  const usual = ["en-GB", "es-ES", "hi-IN", "id-ID", "ar-SA", "fr-FR", "de-DE", "pt-BR"].map((lang) => ({ lang }));
  const all = (voices ?? usual).map((voice) => {
    const named = { name: voice.lang, localService: true, ...voice };
    return { ...named, voiceURI: named.name };
  });
  const spoken: Spoken[] = [];
  let listed = loadingMs === 0 ? all : [];
  let current: { utterance: Utterance; record: Spoken } | undefined;

  const speechSynthesis = {
    onvoiceschanged: undefined as (() => void) | undefined,
    pending: false,
    /** Whether an utterance has begun inside a tap, without which iOS is silent. */
    hasBeenUnlocked: false,
    get speaking() {
      return current !== undefined;
    },
    getVoices: () => [...listed],
    speak(utterance: Utterance) {
      if (current) throw new Error(`"${utterance.text}" would wait behind "${current.record.text}".`);
      const record = { text: utterance.text, voice: utterance.voice?.name ?? "", isCutOff: false };
      speechSynthesis.hasBeenUnlocked ||= globalThis.event?.type === "click";
      if (record.text === "") return;
      spoken.push(record);
      current = { utterance, record };
      setTimeout(() => {
        if (current?.record !== record || fault === "stuck") return;
        current = undefined;
        if (!fault) utterance.onend?.();
      }, speakingMs);
    },
    cancel() {
      const cut = current;
      current = undefined;
      if (cut) cut.record.isCutOff = true;
      cut?.utterance.onerror?.();
    },
  };
  if (loadingMs > 0) {
    setTimeout(() => {
      listed = all;
      speechSynthesis.onvoiceschanged?.();
    }, loadingMs);
  }
  for (const [name, value] of Object.entries({ speechSynthesis, SpeechSynthesisUtterance: Utterance, spoken }))
    Object.defineProperty(globalThis, name, { value, configurable: true, writable: true });
  return spoken;
}

/** The sentences that a page with the stand-in has said so far. */
export function spokenIn(page: Page): Promise<string[]> {
  return page.evaluate(() => (globalThis as unknown as { spoken: Spoken[] }).spoken.map(({ text }) => text));
}
