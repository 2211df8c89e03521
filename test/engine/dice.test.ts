import { cyclingDice, type DiceShape, randomDice, scriptedDice, seededDice } from "snakes-and-ladders";
import { describe, expect, it } from "vitest";
import { facesFromBytes } from "../../src/engine/dice/dice.js";
import { rollClasses } from "../../src/engine/dice/roll.js";
import { threefry } from "../../src/engine/dice/threefry.js";
import { refusal } from "../support/games.js";

const d6 = { count: 1, sides: 6 };
const times = <Item>(length: number, make: (index: number) => Item) => Array.from({ length }, (_, at) => make(at));

// From Random123's kat_vectors.
it.each([
  [0, 0, 0, 0, 0x6b200159, 0x99ba4efe],
  [0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0x1cb996fc, 0xbb002be7],
  [0x243f6a88, 0x85a308d3, 0x13198a2e, 0x03707344, 0xc4923a9c, 0x483df7a0],
])("Threefry-2x32-20 gives known answer %#", (counter0, counter1, key0, key1, ...words) => {
  const out = new DataView(new ArrayBuffer(8));
  threefry(key0, key1, counter0, counter1, out);
  expect([out.getUint32(0, true), out.getUint32(4, true)]).toEqual(words);
});

// People keep seeds. If one of these fails, mend the dice and not the test.
it.each([
  ["picnic", 1, 6, 16, "3 4 2 3 4 4 6 6 3 3 3 3 2 4 6 6"],
  [42, 2, 6, 6, "4+3 2+6 5+2 4+5 1+6 6+3"],
  ["🎲", 10, 100, 2, "14+40+89+19+93+77+86+21+31+68 97+99+91+76+25+60+44+3+100+93"],
])("the seed %s always gives the same %id%i", (seed, count, sides, rolls, expected) => {
  expect(times(rolls, (index) => seededDice(seed).roll({ count, sides }, index).join("+")).join(" ")).toBe(expected);
});

it("a number and its text are one seed", () => {
  const shape = { count: 10, sides: 100 };
  expect(seededDice(42).roll(shape, 0)).toEqual(seededDice("42").roll(shape, 0));
});

it("bytes that would favour low faces are passed over", () => {
  const blocks = [Uint8Array.of(252, 251, 255), Uint8Array.of(0)];
  expect(facesFromBytes({ count: 2, sides: 6 }, (block) => blocks[block] as Uint8Array)).toEqual([6, 1]);
});

it("a script runs out, and a cycle does not", () => {
  expect(refusal(() => scriptedDice([1, 2]).roll(d6, 2)).code).toBe("bad-roll");
  expect(times(5, (index) => cyclingDice([1, 2]).roll(d6, index)).flat()).toEqual([1, 2, 1, 2, 1]);
});

describe("goodness of fit", () => {
  /** Chi-square over every combination of faces, as a normal deviate (Wilson and Hilferty). */
  function deviation({ count, sides }: DiceShape, throws: readonly (readonly number[])[]): number {
    const cells = sides ** count;
    const seen = new Array<number>(cells).fill(0);
    for (const faces of throws) {
      const cell = faces.reduce((sum, face) => sum * sides + face - 1, 0);
      seen[cell] = (seen[cell] ?? Number.NaN) + 1;
    }
    const expected = throws.length / cells;
    const chiSquare = seen.reduce((sum, found) => sum + (found - expected) ** 2 / expected, 0);
    const variance = 2 / (9 * (cells - 1));
    return (Math.cbrt(chiSquare / (cells - 1)) - 1 + variance) / Math.sqrt(variance);
  }

  const shapes = [d6, { count: 2, sides: 6 }, { count: 1, sides: 100 }, { count: 10, sides: 2 }];

  it.each(shapes)("one seed is fair over its rolls of %j", (shape) => {
    const dice = seededDice("fair");
    const throws = times(30_000, (index) => dice.roll(shape, index));
    expect(Math.abs(deviation(shape, throws))).toBeLessThan(3.5);
  });

  it("the first rolls of consecutive seeds are fair, and unrelated in pairs", () => {
    const firsts = times(12_000, (seed) => seededDice(seed).roll(d6, 0));
    const pairs = times(6000, (pair) => firsts.slice(2 * pair, 2 * pair + 2).flat());
    expect(Math.abs(deviation(d6, firsts))).toBeLessThan(3.5);
    expect(Math.abs(deviation({ count: 2, sides: 6 }, pairs))).toBeLessThan(3.5);
  });

  it("random dice are fair", () => {
    const [dice, shape] = [randomDice(), { count: 1, sides: 100 }];
    const throws = times(10_000, (index) => dice.roll(shape, index));
    // These cannot be seeded, so the bound is one that fair dice pass all but once in 10^11 runs.
    expect(deviation(shape, throws)).toBeLessThan(7);
  });
});

describe.each(["never", "highest", "doubles"] as const)("roll classes with rollAgain %s", (rollAgain) => {
  it.each([
    [1, 6],
    [2, 6],
    [3, 4],
    [5, 2],
  ])("agree with every throw of %id%i", (count, sides) => {
    const ways = new Map<string, number>();
    for (let code = 0; code < sides ** count; code++) {
      const faces = times(count, (die) => (Math.floor(code / sides ** die) % sides) + 1);
      const bonus = { never: false, highest: Math.min(...faces) === sides, doubles: new Set(faces).size === 1 };
      const key = `${faces.reduce((sum, face) => sum + face)} ${bonus[rollAgain]}`;
      ways.set(key, (ways.get(key) ?? 0) + 1);
    }
    const classes = rollClasses({ count, sides }, rollAgain);
    expect(new Map(classes.map((roll) => [`${roll.total} ${roll.bonus}`, Number(roll.ways)]))).toEqual(ways);
    for (const roll of classes) expect(roll.chance).toBe(Number(roll.ways) / sides ** count);
  });

  it("count all the throws of 10d100", () => {
    expect(rollClasses({ count: 10, sides: 100 }, rollAgain).reduce((sum, { ways }) => sum + ways, 0n)).toBe(
      10n ** 20n,
    );
  });
});
