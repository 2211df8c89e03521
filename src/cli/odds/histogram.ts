import { formatPercent } from "./format.js";

const BARS = 10;
const LONGEST_BAR = 44;

/**
 * A histogram of a game's rounds. Each bar spans the same round number of them, up to where nearly all games
 * have ended.
 */
export function histogram(chances: readonly number[]): string[] {
  const roundBy = (share: number): number => {
    let ended = 0;
    return chances.findIndex((chance) => {
      ended += chance;
      return ended >= share;
    });
  };
  const first = roundBy(0.001);
  const rough = (roundBy(0.99) - first + 1) / BARS;
  const magnitude = 10 ** Math.max(0, Math.floor(Math.log10(rough)));
  const width = magnitude * ([1, 2, 5].find((step) => step * magnitude >= rough) ?? 10);

  const sum = (from: number, to?: number): number =>
    chances.slice(from, to).reduce((total, chance) => total + chance, 0);
  const bars: { label: string; chance: number }[] = [];
  let from = Math.floor((first - 1) / width) * width + 1;
  for (; sum(from) > 0.01; from += width) {
    bars.push({ label: width === 1 ? `${from}` : `${from}-${from + width - 1}`, chance: sum(from, from + width) });
  }
  if (sum(from) >= 0.0005) bars.push({ label: `${from}+`, chance: sum(from) });

  const labelWidth = Math.max("Rounds".length, ...bars.map(({ label }) => label.length));
  const tallest = Math.max(...bars.map(({ chance }) => chance));
  return [
    `${"Rounds".padStart(labelWidth)}  Games`,
    ...bars.map(({ label, chance }) =>
      `${label.padStart(labelWidth)} ${formatPercent(chance).padStart(6)} ${"█".repeat(Math.round((LONGEST_BAR * chance) / tallest))}`.trimEnd(),
    ),
  ];
}
