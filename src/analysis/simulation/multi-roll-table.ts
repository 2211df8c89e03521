// The fast path, for games without captures or questions, played from their beginning. A "run" is several throws in a row, and the
// table says where each run leads from each node, so that one random number and one lookup play several rolls.

import { limits } from "../../engine/common/limits.js";
import type { RollClass } from "../../engine/dice/roll.js";
import type { Random } from "../common/random.js";
import { type CompiledGame, NODE_SHIFT, TURNS_MASK } from "./compiled-game.js";
import type { Tally } from "./tally.js";

export interface MultiRollTable {
  /** The number of different runs of throws that one lookup covers: 6⁴ for one ordinary die. */
  readonly width: number;
  readonly seats: readonly MultiRollSeat[];
  readonly finish: number;
  /** No game within the limit on rolls takes this many turns, even if it misses all that it can. */
  readonly tooManyTurns: number;
}

interface MultiRollSeat {
  /** At node × width + run: the next node, with the turns used in the low bits. */
  readonly table: Uint16Array;
  /** The square on which the piece begins. */
  readonly start: number;
}

const DRAW_BITS = 16;
const DRAW_MASK = (1 << DRAW_BITS) - 1;
const TURN_BITS = 5;
const TURN_MASK = (1 << TURN_BITS) - 1;
const MOST_NODES = 1 << (16 - TURN_BITS);
const WIDEST = 2048;
/** A table that stays in the processor's level 2 cache. */
const MOST_ENTRIES = 200_000;
/** Here every piece plays to its own finish, which with more seats wastes more than the lookups save. */
const MOST_SEATS = 8;
const WORDS = 1024;

/** Returns null where the table would not fit, where pieces can capture, or where they are asked questions. */
export function multiRollTableFor(
  { seats, finish, captures }: CompiledGame,
  classes: readonly RollClass[],
): MultiRollTable | null {
  const throws = classes.reduce((sum, { ways }) => sum + Number(ways), 0);
  const nodes = Math.max(...seats.map(({ squares }) => squares.length));
  const fits = (width: number): boolean => width <= WIDEST && nodes * width <= MOST_ENTRIES;
  if (captures || seats.length > MOST_SEATS || nodes > MOST_NODES || !fits(throws)) return null;
  // A run is drawn from throws that are all as likely, and right and wrong answers are not.
  if (seats.some(({ cumulativeChances }) => cumulativeChances.length > classes.length)) return null;
  const mostTurns = Math.max(2, ...seats.map((seat) => seat.mostTurns));
  let rolls = 1;
  while (fits(throws ** (rolls + 1)) && (rolls + 1) * mostTurns <= TURN_MASK) rolls++;

  const width = throws ** rolls;
  const classOfThrow = classes.flatMap(({ ways }, index) => new Array<number>(Number(ways)).fill(index));
  const compile = (moves: Int32Array): Uint16Array => {
    const table = new Uint16Array((moves.length / classes.length) * width);
    for (let entry = 0; entry < table.length; entry++) {
      let node = Math.floor(entry / width);
      let turns = 0;
      // The run's digits, in base `throws`, are its throws. Those after the finish are not played.
      for (let left = rolls, run = entry % width; left > 0 && node !== finish; left--, run = Math.floor(run / throws)) {
        const move = moves[node * classes.length + classOfThrow[run % throws]!]!;
        node = move >> NODE_SHIFT;
        turns += move & TURNS_MASK;
      }
      table[entry] = (node << TURN_BITS) | turns;
    }
    return table;
  };
  const compiled = new Map([...new Set(seats.map(({ moves }) => moves))].map((moves) => [moves, compile(moves)]));
  return {
    width,
    seats: seats.map(({ moves, node }) => ({ table: compiled.get(moves)!, start: node })),
    finish,
    tooManyTurns: mostTurns * limits.maxRollsInGame,
  };
}

/** Pieces that never meet can each play alone. The one with the fewest turns wins, and on a tie the earlier seat. */
export function playMultiRollGames(
  multiRoll: MultiRollTable,
  games: number,
  random: Pick<Random, "fill">,
  tally: Pick<Tally, "add">,
): void {
  const bySeat = multiRoll.seats.map((seat) => turnsOfLoneGames(multiRoll, seat, games, random));
  const firstSeat = bySeat[0]!;
  for (let game = 0; game < games; game++) {
    let winner = 0;
    let rounds = firstSeat[game]!;
    for (let seat = 1; seat < bySeat.length; seat++) {
      if (bySeat[seat]![game]! >= rounds) continue;
      winner = seat;
      rounds = bySeat[seat]![game]!;
    }
    tally.add(rounds < multiRoll.tooManyTurns ? winner : null, rounds);
  }
}

/**
 * The turns that each of many lone games takes.
 *
 * Two games, A and B, are played side by side, so that one's lookup overlaps the other's. A finish is handled by
 * masks, since a branch there would be mispredicted once a game. Together these double the speed.
 */
function turnsOfLoneGames(
  multiRoll: MultiRollTable,
  seat: MultiRollSeat,
  games: number,
  random: Pick<Random, "fill">,
): Int32Array {
  const { table } = seat;
  // "| 0" tells the compiler that a number is whole.
  const width = multiRoll.width | 0;
  const start = seat.start | 0;
  const finish = multiRoll.finish | 0;
  // A fills the first half and B the second. Each has room to run on past its share until the next check.
  const half = (games + 1) >> 1;
  const firstOfB = half + WORDS + 1;
  const results = new Int32Array(2 * firstOfB);
  const words = new Int32Array(WORDS);
  const biasedBelow = (1 << DRAW_BITS) % width;
  let nodeA = start;
  let nodeB = start;
  let turnsA = 0;
  let turnsB = 0;
  let gameA = 0;
  let gameB = firstOfB;

  while (gameA < half || gameB < firstOfB + half) {
    gameA = Math.min(gameA, half) | 0;
    gameB = Math.min(gameB, firstOfB + half) | 0;
    // Stop a game that is past the limit: from the finish, the next lookup ends it.
    if (turnsA >= multiRoll.tooManyTurns) nodeA = finish;
    if (turnsB >= multiRoll.tooManyTurns) nodeB = finish;
    random.fill(words);
    for (let word = 0; word < WORDS; word++) {
      // Lemire's method: a product's high bits pick a run, and the few products that would bias it are passed over.
      const drawA = Math.imul(words[word]! & DRAW_MASK, width);
      const drawB = Math.imul(words[word]! >>> DRAW_BITS, width);
      if ((drawA & DRAW_MASK) < biasedBelow || (drawB & DRAW_MASK) < biasedBelow) continue;
      const entryA = table[(Math.imul(nodeA, width) + (drawA >> DRAW_BITS)) | 0]!;
      const entryB = table[(Math.imul(nodeB, width) + (drawB >> DRAW_BITS)) | 0]!;
      results[gameA] = turnsA = (turnsA + (entryA & TURN_MASK)) | 0;
      results[gameB] = turnsB = (turnsB + (entryB & TURN_MASK)) | 0;
      // All ones while the game goes on, and 0 once it has finished.
      const goesOnA = (0 - ((entryA >> TURN_BITS) ^ finish)) >> 31;
      const goesOnB = (0 - ((entryB >> TURN_BITS) ^ finish)) >> 31;
      nodeA = start ^ (((entryA >> TURN_BITS) ^ start) & goesOnA);
      nodeB = start ^ (((entryB >> TURN_BITS) ^ start) & goesOnB);
      turnsA &= goesOnA;
      turnsB &= goesOnB;
      gameA = (gameA + 1 + goesOnA) | 0;
      gameB = (gameB + 1 + goesOnB) | 0;
    }
  }
  return results.copyWithin(half, firstOfB, firstOfB + half);
}
