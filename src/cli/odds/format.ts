import { sanitize } from "../output.js";

/** A number for people: one decimal where that matters, and powers of ten where digits would not help. */
export function formatNumber(value: number, decimals = 1): string {
  if (Math.abs(value) >= 1e15) return value.toExponential(2);
  return value.toLocaleString("en", { maximumFractionDigits: Math.abs(value) >= 1000 ? 0 : decimals });
}

export function formatPercent(chance: number, decimals = 1): string {
  return `${(100 * chance).toFixed(decimals)}%`;
}

export function formatCount(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${formatNumber(count) === "1" ? "" : "s"}`;
}

export function formatDuration(minutes: number): string {
  const seconds = 60 * minutes;
  const units = [
    ["year", 365.25 * 86_400],
    ["day", 86_400],
    ["hour", 3600],
    ["minute", 60],
  ] as const;
  const [name, length] = units.find(([, size]) => seconds >= 1.5 * size) ?? ["second", 1];
  return formatCount(seconds / length, name);
}

/** "Asha 50.8%, Ben 49.2%". */
export function formatChances(chances: readonly number[], names: readonly string[], decimals = 1): string {
  return namedFigures(
    chances.map((chance) => formatPercent(chance, decimals)),
    names,
  );
}

/** A figure for each seat, after its player's name. */
export function namedFigures(figures: readonly string[], names: readonly string[]): string {
  return figures.map((figure, seat) => `${sanitize(names[seat] ?? `Player ${seat + 1}`)} ${figure}`).join(", ");
}

/** A percentage with the digits that it was given: "90%", "99.95%". */
export function formatAccuracy(accuracy: number): string {
  return `${Number((100 * accuracy).toPrecision(6))}%`;
}
