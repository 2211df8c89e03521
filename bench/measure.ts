/** Does some work, and says how many units (moves, games, solves) that was. */
export type Work = () => number;

const WARM_UP_ROUNDS = 3;
const ROUNDS = 15;
const SLICE_MS = 150;

/**
 * Units a second for each contender, one entry a round. They take turns in short slices,
 * so that a machine which speeds up or slows down treats them all alike.
 */
export function race<Name extends string>(contenders: Record<Name, Work>): Record<Name, number[]> {
  const entries = Object.entries<Work>(contenders).map(([name, work]) => ({ name, work, rates: [] as number[] }));
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    for (const { work, rates } of entries) {
      const rate = rateOf(work);
      if (round >= 0) rates.push(rate);
    }
  }
  return Object.fromEntries(entries.map(({ name, rates }) => [name, rates])) as Record<Name, number[]>;
}

function rateOf(work: Work): number {
  const began = performance.now();
  let units = 0;
  do units += work();
  while (performance.now() - began < SLICE_MS);
  return (1000 * units) / (performance.now() - began);
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

/** The median of the ratios within each round. */
export function ratio(ours: readonly number[], theirs: readonly number[]): number {
  return median(ours.map((rate, round) => rate / (theirs[round] ?? Number.NaN)));
}

export function report(label: string, value: number, unit: string): void {
  const shown = value.toLocaleString("en", { maximumSignificantDigits: 3 });
  console.log(`  ${label.padEnd(58)}${shown.padStart(12)} ${unit}`);
}

/** Reports a ratio beside its goal. A miss makes the run fail. */
export function judge(label: string, value: number, goal: { atLeast: number } | { atMost: number }, unit = "×"): void {
  const met = "atLeast" in goal ? value >= goal.atLeast : value <= goal.atMost;
  const wanted = "atLeast" in goal ? `at least ${goal.atLeast}` : `at most ${goal.atMost}`;
  report(label, value, `${unit}  (${wanted}: ${met ? "met" : "MISSED"})`);
  if (!met) process.exitCode = 1;
}
