import { limits } from "../../engine/common/limits.js";
import type { Random } from "../common/random.js";
import { ASKED, type CompiledGame, MOVED, NODE_SHIFT, TURNS_MASK } from "./compiled-game.js";

/** One game, up to its first finisher. */
export interface GameResult {
  /** Null if it ran into the limit on rolls. */
  readonly winner: number | null;
  readonly rounds: number;
  readonly turns: number;
  readonly rolls: number;
  /** Where each seat's piece stood at the end. */
  readonly squares: readonly number[];
}

/**
 * Plays one game, roll by roll and seat by seat. It works under any rules. It gives up at the end of the turn that
 * reaches `mostRolls`. Each seat's questions are added to `questions`, which saves making a list for every game.
 *
 * The moves come from the engine, but turn order, missed turns and captures are restated here for speed, so a change to
 * those must be made here too. test/analysis/same-rolls.test.ts holds the two together.
 */
export function playGame(
  { start, finish, captures, seats }: CompiledGame,
  random: Pick<Random, "fraction">,
  mostRolls: number = limits.maxRollsInGame,
  questions?: number[],
): GameResult {
  const nodes = seats.map(({ node }) => node);
  const owing = seats.map(({ turnsOwed }) => turnsOwed);
  let turns = 0;
  let rolls = 0;
  for (let rounds = 1; ; rounds++) {
    for (let seat = 0; seat < seats.length; seat++) {
      turns++;
      if (owing[seat]! > 0) {
        owing[seat]!--;
        continue;
      }
      const { cumulativeChances, moves, squares } = seats[seat]!;
      let move: number;
      do {
        move = moves[nodes[seat]! * cumulativeChances.length + columnOf(cumulativeChances, random.fraction())]!;
        nodes[seat] = move >> NODE_SHIFT;
        rolls++;
        if (questions && move & ASKED) questions[seat]!++;
        const square = squares[move >> NODE_SHIFT]!;
        if (captures !== null && move & MOVED && captures[square] === 1) {
          // The others are between turns, where a node is its square.
          for (let other = 0; other < nodes.length; other++)
            if (other !== seat && nodes[other] === square) nodes[other] = start;
        }
      } while ((move & TURNS_MASK) === 0);
      if (nodes[seat] === finish) return { winner: seat, rounds, turns, rolls, squares: nodes };
      if (rolls >= mostRolls) return { winner: null, rounds, turns, rolls, squares: nodes };
      owing[seat] = (move & TURNS_MASK) - 1;
    }
  }
}

/** The column that a random fraction falls in. With one die and no questions, the first guess is right. */
function columnOf(cumulativeChances: Float64Array, fraction: number): number {
  let guess = Math.floor(fraction * cumulativeChances.length);
  while (cumulativeChances[guess]! <= fraction) guess++;
  while (guess > 0 && cumulativeChances[guess - 1]! > fraction) guess--;
  return guess;
}
