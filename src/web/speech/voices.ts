// Which of the device's voices reads a language.

import { Observable, useObservable } from "../lib/observable.js";
import { preferences } from "../lib/preferences.js";

/** Apple lists its joke voices ("Bad News", "Bubbles") and its most robotic ones among the rest, and often first. */
const POOR_VOICE =
  /^com\.apple\.(speech\.synthesis\.voice|eloquence)\.|^(Albert|Bad News|Bahh|Bells|Eddy|Flo|Grandma)\b/;

export const deviceVoices: Observable<{ readonly voices: readonly SpeechSynthesisVoice[] }> = new Observable({
  voices: [] as readonly SpeechSynthesisVoice[],
});
let isListening = false;

/** The first call starts the system's speech service, and may give an empty list that fills later. */
function loadVoices(): readonly SpeechSynthesisVoice[] {
  if (typeof speechSynthesis === "undefined") return [];
  if (!isListening) speechSynthesis.onvoiceschanged = loadVoices;
  isListening = true;
  // Asked every time, since not every browser says when the list has changed.
  const voices = speechSynthesis.getVoices();
  if (voices.length !== deviceVoices.value.voices.length) deviceVoices.update({ voices });
  return voices;
}

export function pageLocale(): string {
  return document.documentElement.lang || "en";
}

/** A remote voice sends the words to a server. It is used only by consent, and only where the device has none. */
export function voiceFor(language: string): SpeechSynthesisVoice | undefined {
  const voices = voicesOf(language);
  return voices.find(({ localService }) => localService) ?? (preferences.value.remoteVoice ? voices[0] : undefined);
}

/** What this device has for a language. The component is drawn again when voices arrive or consent changes. */
export function useVoices(language: string): { canSpeak: boolean; isOnlyRemote: boolean } {
  useObservable(deviceVoices);
  useObservable(preferences);
  const voices = voicesOf(language);
  const isOnlyRemote = voices.length > 0 && voices.every(({ localService }) => !localService);
  return { canSpeak: voiceFor(language) !== undefined, isOnlyRemote };
}

/** The best comes first: a good voice, then one of the person's own region, then the system's choice. */
function voicesOf(language: string): SpeechSynthesisVoice[] {
  const regions = (navigator.languages ?? []).map(normalTag);
  const score = ({ voiceURI, lang, default: isDefault }: SpeechSynthesisVoice): number =>
    (POOR_VOICE.test(voiceURI) ? 0 : 4) + (regions.includes(normalTag(lang)) ? 2 : 0) + (isDefault ? 1 : 0);
  return loadVoices()
    .filter(({ lang }) => baseLanguage(lang) === baseLanguage(language))
    .sort((a, b) => score(b) - score(a));
}

/** Android writes `en_US`, and has kept `in`, the old code for Indonesian. */
function normalTag(tag: string): string {
  return tag.toLowerCase().replaceAll("_", "-").replace(/^in\b/, "id");
}

function baseLanguage(tag: string): string | undefined {
  return normalTag(tag).split("-")[0];
}
