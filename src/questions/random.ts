import { keyOf, type Seed } from "../engine/dice/seeded.js";
import { threefry } from "../engine/dice/threefry.js";

/** Gives a whole number from 0 up to, but not including, `count`. */
export type Random = (count: number) => number;

/** The same seed and purpose give the same numbers, which tell nothing of another purpose's, or of the dice. */
export function seededRandom(seed: Seed, purpose: string): Random {
  const [key0, key1] = keyOf(`${purpose}:${seed}`);
  const block = new DataView(new ArrayBuffer(8));
  let drawn = 0;
  return (count) => {
    threefry(key0, key1, drawn++, 0, block);
    return Math.floor((block.getUint32(0, true) / 2 ** 32) * count);
  };
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = random(last + 1);
    [result[last], result[other]] = [result[other] as Item, result[last] as Item];
  }
  return result;
}
