// Decks made on the spot. They hold no words, so they suit any language, and a child who cannot yet read.

import type { Seed } from "../engine/dice/seeded.js";
import { canonicalDeck, type Deck, type Question } from "./deck.js";
import { type Random, seededRandom, shuffled } from "./random.js";
import { HIGHEST_TABLE, type SumsChoice } from "./sums-choice.js";

interface Sum {
  readonly text: string;
  readonly answer: number;
  /** How far each option lies above the lowest. The answer may be any of them, so their pattern does not point to it. */
  readonly offsets: readonly number[];
}

const MOST_QUESTIONS = 150;
const THINGS_TO_COUNT = ["🍎", "🐟", "🎈", "🚗"];
const NEIGHBOURS = [0, 1, 2, 3];
/** Out by one, by a ten that was not carried, or by both. */
const ONES_AND_TENS = [0, 1, 10, 11];

export function sumsDeck(choice: SumsChoice, seed: Seed): Deck {
  const random = seededRandom(seed, "sums");
  const distinct = new Map(sumsOf(choice).map((sum) => [sum.text, sum]));
  const sums = shuffled([...distinct.values()], random).slice(0, MOST_QUESTIONS);
  return canonicalDeck(shuffled(withOptions(sums, random), random));
}

function sumsOf(choice: SumsChoice): Sum[] {
  switch (choice.kind) {
    case "counting":
      return THINGS_TO_COUNT.flatMap((thing) =>
        upTo(10).map((answer) => ({ text: inRowsOfFive(thing, answer), answer, offsets: NEIGHBOURS })),
      );
    case "adding":
      return pairsWithin(choice.within, (a, b) => [`${a} + ${b}`, a + b]);
    case "taking-away":
      return pairsWithin(choice.within, (a, b) => [`${a + b} − ${b}`, a]);
    case "adding-and-taking-away":
      return [...sumsOf({ ...choice, kind: "adding" }), ...sumsOf({ ...choice, kind: "taking-away" })];
    case "times":
      return factsOf(choice.tables).flatMap(([times, table]) => {
        // Every option is in the table, so none can be ruled out by being odd, or by not ending in 5 or 0.
        const offsets = NEIGHBOURS.map((step) => step * table);
        return [`${times} × ${table}`, `${table} × ${times}`].map((text) => ({ text, answer: times * table, offsets }));
      });
    case "division":
      return factsOf(choice.tables).map(([answer, table]) => {
        return { text: `${answer * table} ÷ ${table}`, answer, offsets: NEIGHBOURS };
      });
  }
}

/** Makes the answer the smallest option, the second, the third and the largest equally often. No option is below 1. */
function withOptions(sums: readonly Sum[], random: Random): Question[] {
  const ranks = NEIGHBOURS.map((rank) => ({ rank, uses: 0 }));
  // Small answers go first, since they have no room below them, and the others can make up for it.
  return sums
    .toSorted((a, b) => a.answer - b.answer)
    .map(({ text, answer, offsets }) => {
      const lowestAt = (rank: number) => answer - (offsets[rank] ?? 0);
      const possible = shuffled(ranks, random).filter(({ rank }) => lowestAt(rank) >= 1);
      const leastUsed = possible.reduce((least, other) => (other.uses < least.uses ? other : least));
      leastUsed.uses++;
      const options = offsets.map((offset) => lowestAt(leastUsed.rank) + offset);
      return { text, right: [String(answer)], wrong: options.filter((option) => option !== answer).map(String) };
    });
}

/** A sum for each two numbers whose total is at most `limit`. */
function pairsWithin(limit: number, write: (a: number, b: number) => [text: string, answer: number]): Sum[] {
  return upTo(limit - 1).flatMap((a) =>
    upTo(limit - a).map((b) => {
      const [text, answer] = write(a, b);
      return { text, answer, offsets: limit > 20 ? ONES_AND_TENS : NEIGHBOURS };
    }),
  );
}

function factsOf(tables: readonly number[]): [times: number, table: number][] {
  return tables.flatMap((table) => upTo(HIGHEST_TABLE).map((times): [number, number] => [times, table]));
}

function inRowsOfFive(thing: string, count: number): string {
  return count > 5 ? `${thing.repeat(5)}\n${thing.repeat(count - 5)}` : thing.repeat(count);
}

function upTo(last: number): number[] {
  return Array.from({ length: last }, (_, index) => index + 1);
}
