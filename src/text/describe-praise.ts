// A kind word for each player, which is true of their game.

import { jumpKind } from "../engine/data/board-data.js";
import type { Game } from "../engine/game/game.js";
import type { Move } from "../engine/turn/move.js";
import type { Texts } from "./catalogue.js";

type Words = Texts["praise"];
type PlayedGame = Pick<Game, "board" | "moves" | "squares">;

/** What one player did in a game. */
interface Tally {
  steps: number;
  ladders: number;
  longestLadder: number;
  snakes: number;
  /** Only the snakes after which the player rolled again. */
  snakesPlayedOn: number;
  asked: number;
  right: number;
}

/** The finish is close within this many squares, and within this part of the board. */
const CLOSE = { squares: 10, share: 0.2 };
/** Fewer steps than this are not a journey, and pass too few snakes to boast of. */
const JOURNEY_STEPS = 10;

/**
 * By seat. Each of `seats` in turn gets the best thing that can be said of them, but one that has not been said of
 * another comes first.
 */
export function describePraise(game: PlayedGame, seats: readonly number[], words: Words): Map<number, string> {
  const tallies = game.squares.map((_, seat) => tallyOf(game.moves.filter((move) => move.seat === seat)));
  const said = new Set<string>();
  return new Map(
    seats.map((seat) => {
      const truths = Object.entries(praisesOf(seat, tallies, game, words)).filter(([, sentence]) => sentence);
      const [kind, sentence] = truths.find(([kind]) => !said.has(kind)) ?? truths[0] ?? [];
      if (kind) said.add(kind);
      return [seat, sentence || words.thanks];
    }),
  );
}

/** By seat, for all but a winner, in the order of the standings. */
export function praiseOthers(game: Game, words: Words): Map<number, string> {
  const others = game.standings.map(({ seat }) => seat).filter((seat) => seat !== game.winner?.seat);
  return describePraise(game, others, words);
}

/** Best first, with `false` for each that is not true. */
function praisesOf(
  seat: number,
  tallies: readonly Tally[],
  { board, squares }: PlayedGame,
  words: Words,
): Record<Exclude<keyof Words, "thanks">, string | false> {
  const { steps, ladders, longestLadder, snakes, snakesPlayedOn, asked, right } = tallies[seat] ?? tallyOf([]);
  const toGo = board.size - (squares[seat] ?? 0);
  const isClose = toGo > 0 && toGo <= Math.min(CLOSE.squares, CLOSE.share * board.size);
  // A pupil in a race has a game of one, and cannot be compared with the others.
  const climbedFurthest = tallies.length > 1 && tallies.every((other) => other.longestLadder <= longestLadder);
  const hasPassedSnake = board.jumps.some((jump) => jumpKind(jump) === "snake" && jump.from < board.size - toGo);
  return {
    allRight: asked > 1 && right === asked && words.allRight,
    close: isClose && words.close(toGo),
    longestLadder: ladders > 0 && climbedFurthest && words.longestLadder(longestLadder),
    keptGoing: snakesPlayedOn > 1 && words.keptGoing(snakesPlayedOn),
    rightAnswers: right > 1 && words.rightAnswers(right),
    ladders: ladders > 1 && words.ladders(ladders),
    noSnakes: snakes === 0 && hasPassedSnake && steps >= JOURNEY_STEPS && words.noSnakes,
    finished: toGo === 0 && words.finished,
    journey: steps >= JOURNEY_STEPS && words.journey(steps),
  };
}

function tallyOf(moves: readonly Move[]): Tally {
  const tally = { steps: 0, ladders: 0, longestLadder: 0, snakes: 0, snakesPlayedOn: 0, asked: 0, right: 0 };
  for (const { hops, right } of moves) {
    tally.snakesPlayedOn = tally.snakes;
    if (right !== undefined) tally.asked++;
    if (right) tally.right++;
    for (const { type, from, to } of hops) {
      if (type === "walk" || type === "bounce") tally.steps += Math.abs(to - from);
      if (type === "snake") tally.snakes++;
      if (type === "ladder") {
        tally.ladders++;
        tally.longestLadder = Math.max(tally.longestLadder, to - from);
      }
    }
  }
  return tally;
}
