// FUZZ_SECONDS=180 FUZZ_SEED=7 npx vitest run test/fuzz    runs each target for that long, and reports on it.

import fc from "fast-check";

const SECONDS = Number(process.env.FUZZ_SECONDS ?? 0);
const SEED = Number(process.env.FUZZ_SEED ?? 1);

/** For `test`: a long run, with time to shrink what it finds. */
export const FUZZ_TIMEOUT = { timeout: 120_000 + 2000 * SECONDS };

/** Tries `runs` inputs, or as many as fit in FUZZ_SECONDS. `check` throws at a fault, and else names the outcome. */
export async function fuzz(target, runs, arbitrary, check) {
  const outcomes = {};
  let slowest = { milliseconds: 0, input: undefined };
  const property = fc.asyncProperty(arbitrary, async (input) => {
    const began = performance.now();
    for (const outcome of [await check(input)].flat()) outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
    const milliseconds = performance.now() - began;
    if (milliseconds > slowest.milliseconds) slowest = { milliseconds, input };
  });
  const deadline = Date.now() + 1000 * SECONDS;
  let batches = 0;
  do await fc.assert(property, { seed: SEED * 1_000_000 + batches++, numRuns: runs });
  while (Date.now() < deadline);

  if (SECONDS === 0) return;
  const slow = `${Math.round(slowest.milliseconds)} ms for ${fc.stringify(slowest.input).slice(0, 300)}`;
  console.log(`${target}: ${batches * runs} inputs, ${JSON.stringify(outcomes)}\nSlowest: ${slow}`);
}
