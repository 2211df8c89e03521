// The fast path, for games without captures: one random number and one lookup play several rolls.

import type { RollClass } from "../../engine/dice/roll.js";
import { limits } from "../../engine/limits.js";
import type { Random } from "./random.js";
import { NODE_SHIFT, type Tables, TURNS_MASK } from "./tables.js";
import type { Tally } from "./tally.js";

export interface Strides {
  /** The number of different runs of throws that one lookup covers: 6⁴ for one ordinary die. */
  readonly width: number;
  /** For each seat, at node × width + run: where the next node's entries begin, with the turns used in the low bits. */
  readonly seats: readonly Int32Array[];
  readonly start: number;
  readonly finish: number;
}

const DRAW_BITS = 16;
const WIDEST = 2048;
/** A table that stays in the processor's second cache. */
const MOST_ENTRIES = 200_000;
const TURN_BITS = 5;

/** Returns null where not even one throw a lookup fits, or where pieces can capture. */
export function stridesFor({ seats, start, finish, captures }: Tables, classes: readonly RollClass[]): Strides | null {
  const throws = classes.reduce((sum, { ways }) => sum + Number(ways), 0);
  const nodes = Math.max(...seats.map(({ squares }) => squares.length));
  const fits = (width: number): boolean => width <= WIDEST && nodes * width <= MOST_ENTRIES;
  if (captures || !fits(throws)) return null;
  let rolls = 1;
  while (fits(throws ** (rolls + 1))) rolls++;

  const width = throws ** rolls;
  const classOfThrow = classes.flatMap(({ ways }, index) => new Array<number>(Number(ways)).fill(index));
  const compile = (moves: Int32Array): Int32Array => {
    const strides = new Int32Array((moves.length / classes.length) * width);
    for (let entry = 0; entry < strides.length; entry++) {
      let node = Math.floor(entry / width);
      let turns = 0;
      // The run's digits, in base `throws`, are its throws. Those after the finish are not played.
      for (let left = rolls, run = entry % width; left > 0 && node !== finish; left--, run = Math.floor(run / throws)) {
        const move = moves[node * classes.length + classOfThrow[run % throws]!]!;
        node = move >> NODE_SHIFT;
        turns += move & TURNS_MASK;
      }
      strides[entry] = ((node * width) << TURN_BITS) | turns;
    }
    return strides;
  };
  const compiled = new Map([...new Set(seats.map(({ moves }) => moves))].map((moves) => [moves, compile(moves)]));
  return { width, start, finish, seats: seats.map(({ moves }) => compiled.get(moves)!) };
}

/** Pieces that never meet can play one after another. Each stops once it cannot beat the best before it. */
export function playStrides(
  { width, seats, start, finish }: Strides,
  games: number,
  random: Random,
  tally: Tally,
): void {
  const first = start * width;
  const last = finish * width;
  const unevenBelow = (1 << DRAW_BITS) % width;
  const words = new Int32Array(1024);
  const draws = new Uint16Array(words.buffer);
  let drawn = draws.length;
  for (let game = 0; game < games; game++) {
    let rounds = 2 * limits.maxRollsInGame;
    let winner = -1;
    for (let seat = 0; seat < seats.length; seat++) {
      const strides = seats[seat]!;
      let at = first;
      let turns = 0;
      while (at !== last && turns < rounds) {
        if (drawn === draws.length) {
          random.fill(words);
          drawn = 0;
        }
        // Lemire's draw: the product's high bits pick a run, and the few products that would bias it are passed over.
        const product = Math.imul(draws[drawn++]!, width);
        if ((product & ((1 << DRAW_BITS) - 1)) < unevenBelow) continue;
        const stride = strides[at + (product >> DRAW_BITS)]!;
        at = stride >> TURN_BITS;
        turns += stride & ((1 << TURN_BITS) - 1);
      }
      if (turns < rounds) {
        rounds = turns;
        winner = seat;
      }
    }
    tally.add(winner < 0 ? null : winner, rounds);
  }
}
