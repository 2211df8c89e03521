import { limits } from "../../engine/common/limits.js";
import type { Random } from "../common/random.js";
import { MOVED, NODE_SHIFT, type Tables, TURNS_MASK } from "./compiled-game.js";

/** One game, up to its first finisher. */
export interface Result {
  /** Null if it ran into the limit on rolls. */
  readonly winner: number | null;
  readonly rounds: number;
  readonly turns: number;
  readonly rolls: number;
}

/**
 * Plays one game, roll by roll and seat by seat. It serves for any rules. The moves come from the engine, but turn order,
 * missed turns and captures are restated here for speed, so a change to those must be made here too.
 */
export function playGame(
  { upTo, start, finish, captures, seats }: Tables,
  random: Random,
  mostRolls: number = limits.maxRollsInGame,
): Result {
  const nodes = seats.map(({ node }) => node);
  const owing = seats.map(({ owesTurn }) => owesTurn);
  let turns = 0;
  let rolls = 0;
  for (let rounds = 1; ; rounds++) {
    for (let seat = 0; seat < seats.length; seat++) {
      turns++;
      if (owing[seat]) {
        owing[seat] = false;
        continue;
      }
      const { moves, squares } = seats[seat]!;
      let move: number;
      do {
        move = moves[nodes[seat]! * upTo.length + classOf(upTo, random.fraction())]!;
        nodes[seat] = move >> NODE_SHIFT;
        rolls++;
        const square = squares[move >> NODE_SHIFT]!;
        if (captures !== null && move & MOVED && captures[square] === 1) {
          // The others are between turns, where a node is its square.
          for (let other = 0; other < nodes.length; other++)
            if (other !== seat && nodes[other] === square) nodes[other] = start;
        }
      } while ((move & TURNS_MASK) === 0);
      if (nodes[seat] === finish) return { winner: seat, rounds, turns, rolls };
      if (rolls >= mostRolls) return { winner: null, rounds, turns, rolls };
      owing[seat] = (move & TURNS_MASK) === 2;
    }
  }
}

/** The class of roll that a random fraction falls in. With one die, the first guess is right. */
function classOf(upTo: Float64Array, fraction: number): number {
  let guess = Math.floor(fraction * upTo.length);
  while (upTo[guess]! <= fraction) guess++;
  while (guess > 0 && upTo[guess - 1]! > fraction) guess--;
  return guess;
}
