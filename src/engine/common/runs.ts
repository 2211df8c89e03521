/** Groups rising whole numbers into runs of neighbours: 3, 4, 5, 9 gives [3, 5] and [9, 9]. */
export function runsOf(rising: readonly number[]): [first: number, last: number][] {
  const runs: [first: number, last: number][] = [];
  for (const value of rising) {
    const run = runs.at(-1);
    if (run?.[1] === value - 1) run[1] = value;
    else runs.push([value, value]);
  }
  return runs;
}
