// Figures that stand alone, in the number format of the page's language.

import { grammar } from "./texts.js";

/** Only what is certain is shown as 0% or 100%. */
export function formatChance(chance: number, isEstimate: boolean): string {
  const rounded = Math.round(100 * chance) / 100;
  if (rounded === 0 && chance > 0) return `<${grammar.percent(0.01)}`;
  if (rounded === 1 && chance < 1) return `>${grammar.percent(0.99)}`;
  return `${isEstimate ? "≈" : ""}${grammar.percent(rounded)}`;
}

/** A few characters long, however large it is. */
export function formatAmount(value: number): string {
  if (value < 1e6) return grammar.number(value, value < 1000 ? 1 : 0);
  const [mantissa, exponent] = value.toExponential(1).split("e");
  return `${grammar.number(Number(mantissa), 1)}e${exponent}`;
}

/** With its sign. It is empty if it would round to nothing. */
export function formatChange(change: number): string {
  return Math.abs(change) < 0.05 ? "" : `${change > 0 ? "+" : "−"}${formatAmount(Math.abs(change))}`;
}

/** How often a square is visited in a game. */
export function formatVisits(times: number): string {
  return times >= 100 ? formatAmount(Math.round(times)) : grammar.number(times, times < 10 ? 2 : 1);
}

/** An estimate is given to the half minute while it is short, and to the minute after that. */
export function roundedMinutes(minutes: number): number;
export function roundedMinutes(minutes: number | null): number | null;
export function roundedMinutes(minutes: number | null): number | null {
  if (minutes === null) return null;
  return minutes < 9.5 ? Math.max(0.5, Math.round(2 * minutes) / 2) : Math.round(minutes);
}
