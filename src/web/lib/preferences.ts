import { Observable, useObservable } from "./observable.js";
import { readStored, writeStored } from "./storage.js";

const CHOICES = {
  speed: ["slow", "normal", "fast"],
  theme: ["auto", "light", "dark"],
} as const;

export interface Preferences {
  readonly sound: boolean;
  readonly chances: boolean;
  readonly realDice: boolean;
  readonly speed: (typeof CHOICES.speed)[number];
  readonly theme: (typeof CHOICES.theme)[number];
}

const NAME = "preferences";
const VERSION = 1;
const stored = readStored(NAME, VERSION) ?? {};

export const preferences: Observable<Preferences> = new Observable({
  sound: stored.sound !== false,
  chances: stored.chances !== false,
  realDice: stored.realDice === true,
  speed: CHOICES.speed.find((speed) => speed === stored.speed) ?? "normal",
  theme: CHOICES.theme.find((theme) => theme === stored.theme) ?? "auto",
});
preferences.subscribe((value) => writeStored(NAME, VERSION, value));

const darkness = matchMedia("(prefers-color-scheme: dark)");
const device = new Observable({ isDark: darkness.matches });
darkness.addEventListener("change", ({ matches }) => device.update({ isDark: matches }));

export function useTheme(): "light" | "dark" {
  const { theme } = useObservable(preferences);
  const { isDark } = useObservable(device);
  if (theme !== "auto") return theme;
  return isDark ? "dark" : "light";
}

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export function prefersReducedMotion(): boolean {
  return stillness.matches;
}

const PACES = { slow: 1.5, normal: 1, fast: 0.45 };

/** A duration at the chosen speed. */
export function atChosenSpeed(milliseconds: number): number {
  return milliseconds * PACES[preferences.value.speed];
}
