import { Window } from "happy-dom";
import { onTestFinished, vi } from "vitest";
import { type SpeechSettings, standInForSpeech } from "../support/speech.js";

/** Stands in for a browser with these voices and reduced motion, under fake timers. Import the page's modules after it. */
export async function speakingBrowser(settings: SpeechSettings = {}, { language = "en", languages = ["en-GB"] } = {}) {
  const window = new Window();
  const { document, localStorage, ResizeObserver } = window;
  document.documentElement.lang = language;
  const globals = {
    ...{ document, localStorage, ResizeObserver, navigator: { languages } },
    addEventListener: window.addEventListener.bind(window),
    removeEventListener: window.removeEventListener.bind(window),
    matchMedia: (query: string) => ({ matches: query.includes("reduced-motion"), addEventListener() {} }),
    // The stand-in fills these in. Stubbing them first has them removed afterwards.
    ...{ speechSynthesis: undefined, SpeechSynthesisUtterance: undefined, spoken: undefined },
  };
  vi.resetModules();
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  (await import("../../src/web/lib/texts.js")).setTexts(await import("../../src/languages/en.js"));
  const speech = await import("../../src/web/speech/speech.js");
  const { preferences } = await import("../../src/web/lib/preferences.js");
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers().unstubAllGlobals());
  const spoken = standInForSpeech({ speakingMs: 1000, ...settings });
  return {
    ...speech,
    preferences,
    spoken,
    document,
    /** What has been said since the last call. A sentence that was cut off ends in a dash. */
    async heardAfter(milliseconds = 60_000) {
      await vi.advanceTimersByTimeAsync(milliseconds);
      return spoken.splice(0).map(({ text, isCutOff }) => (isCutOff ? `${text}—` : text));
    },
    tap: () => window.dispatchEvent(new window.Event("click")),
    hide() {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new window.Event("visibilitychange", { bubbles: true }));
    },
  };
}
