import type { Rules } from "../data/rules.js";
import type { DiceShape } from "./shape.js";

/** All that the rules ever ask of a throw. */
export interface Roll {
  readonly total: number;
  readonly bonus: boolean;
}

/** All the throws that play alike, and how likely they are together. */
export interface RollClass extends Roll {
  readonly ways: bigint;
  readonly chance: number;
}

export function rollOf(faces: readonly number[], sides: number, rollAgain: Rules["rollAgain"]): Roll {
  const [first] = faces;
  const allEqual = faces.every((face) => face === first);
  const bonus = allEqual && (rollAgain === "doubles" || (rollAgain === "highest" && first === sides));
  return { total: faces.reduce((sum, face) => sum + face, 0), bonus };
}

/** Every class of roll, by rising total. 10d100 has 10^20 throws, but only about a thousand classes. */
export function rollClasses(shape: DiceShape, rollAgain: Rules["rollAgain"]): RollClass[] {
  const { count, sides } = shape;
  const throws = Number(BigInt(sides) ** BigInt(count));
  const classes: RollClass[] = [];
  for (const [total, allWays] of waysByTotal(shape).entries()) {
    // Only equal faces can make a bonus roll, and a total has at most one such throw.
    const canBeEqual = total >= count && total % count === 0;
    const hasBonus = canBeEqual && rollOf(new Array(count).fill(total / count), sides, rollAgain).bonus;
    const ways = hasBonus ? allWays - 1n : allWays;
    if (ways > 0n) classes.push({ total, bonus: false, ways, chance: Number(ways) / throws });
    if (hasBonus) classes.push({ total, bonus: true, ways: 1n, chance: 1 / throws });
  }
  return classes;
}

/** How many throws give each total. Each die more sums a sliding window over the totals of the dice before it. */
function waysByTotal({ count, sides }: DiceShape): bigint[] {
  let ways = [1n];
  for (let die = 0; die < count; die++) {
    const next: bigint[] = [];
    let window = 0n;
    for (let total = 0; total < ways.length + sides; total++) {
      next.push(window);
      window += (ways[total] ?? 0n) - (total >= sides ? (ways[total - sides] ?? 0n) : 0n);
    }
    ways = next;
  }
  return ways;
}
