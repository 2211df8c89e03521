import { limits } from "../../engine/common/limits.js";
import { keyOf } from "../../engine/dice/seeded.js";
import { Random } from "../common/random.js";
import type { GameFigures } from "../exact/game-figures.js";
import { quantile } from "../exact/turn-distribution.js";
import type { PiecePosition } from "../model/positions.js";
import { compileGame } from "./compiled-game.js";
import { playGame } from "./play.js";
import { Mean, Tally } from "./tally.js";

/** How far each simulated figure may be from the truth: one standard error. */
export interface StandardErrors {
  readonly games: number;
  readonly winChances: readonly number[];
  readonly expectedRounds: number;
  readonly expectedGameTurns: number;
  readonly expectedGameRolls: number;
}

/** Games are played until either count is reached. */
export interface SampleSize {
  readonly games: number;
  readonly rolls: number;
}

/** Estimates a game's figures by playing it, always from the same seed. Returns null if a game runs into the limit on rolls. */
export function estimateGameFigures(
  seats: readonly PiecePosition[],
  sampleSize: SampleSize,
): { figures: GameFigures; standardErrors: StandardErrors } | null {
  const compiled = compileGame(seats);
  const random = Random.stream(keyOf("odds"), 0);
  const [tally, turns, rolls] = [new Tally(seats.length), new Mean(), new Mean()];
  const questions = seats.map(() => 0);
  const endings: number[] = [];
  while (rolls.count < sampleSize.games && rolls.sum < sampleSize.rolls) {
    const game = playGame(compiled, random, limits.maxRollsInGame, questions);
    if (game.winner === null) return null;
    tally.add(game.winner, game.rounds);
    turns.add(game.turns);
    rolls.add(game.rolls);
    while (endings.length <= game.rounds) endings.push(0);
    endings[game.rounds]!++;
  }

  const games = rolls.count;
  let unended = games;
  const goesOn = endings.map((ended) => {
    unended -= ended;
    return unended / games;
  });
  const { winChances, rounds } = tally;
  return {
    figures: {
      winChances,
      expectedRounds: rounds.value,
      expectedGameTurns: turns.value,
      expectedGameRolls: rolls.value,
      expectedGameQuestions: questions.reduce((sum, asked) => sum + asked) / games,
      questionsBySeat: questions.map((asked) => asked / games),
      rounds90: quantile(goesOn, 0.9),
      roundDistribution: endings.map((ended) => ended / games),
    },
    standardErrors: {
      games,
      winChances: winChances.map((chance) => Math.sqrt((chance * (1 - chance)) / games)),
      expectedRounds: rounds.standardError,
      expectedGameTurns: turns.standardError,
      expectedGameRolls: rolls.standardError,
    },
  };
}
