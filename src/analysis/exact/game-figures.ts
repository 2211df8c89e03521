import { quantile, type TurnDistribution } from "./turn-distribution.js";

/** The figures of a game among several players, up to its first finisher. */
export interface GameFigures {
  /** By seat, in the order of play. */
  readonly winChances: readonly number[];
  readonly expectedRounds: number;
  readonly expectedGameTurns: number;
  readonly expectedGameRolls: number;
  readonly expectedGameQuestions: number;
  readonly questionsBySeat: readonly number[];
  /** Nine games in ten are over by this round. */
  readonly rounds90: number;
  /** The chance that the game ends in each round, indexed from 0. */
  readonly roundDistribution: readonly number[];
}

/** Without captures the pieces never meet, so each seat's turns are independent and their chances multiply. */
export function exactGameFigures(seats: readonly TurnDistribution[]): GameFigures {
  const winChances = seats.map(() => 0);
  const questionsBySeat = seats.map(() => 0);
  const goesOn = [1];
  const roundDistribution = [0];
  let [expectedRounds, expectedGameTurns, expectedGameRolls] = [0, 0, 0];
  const lastRound = Math.min(...seats.map(({ stillPlaying }) => stillPlaying.length - 1));
  // For each seat, the chance that those after it had not finished by the last round.
  const laterSeatsPlay = new Float64Array(seats.length).fill(1);

  for (let round = 1; round <= lastRound; round++) {
    for (let seat = seats.length - 2; seat >= 0; seat--) {
      laterSeatsPlay[seat] = laterSeatsPlay[seat + 1]! * seats[seat + 1]!.stillPlaying[round - 1]!;
    }
    let earlierSeatsPlay = 1;
    let ends = 0;
    for (let seat = 0; seat < seats.length; seat++) {
      const { finishes, stillPlaying, rolls, questions } = seats[seat]!;
      const othersPlay = earlierSeatsPlay * laterSeatsPlay[seat]!;
      winChances[seat]! += othersPlay * finishes[round]!;
      ends += othersPlay * finishes[round]!;
      expectedGameTurns += othersPlay * stillPlaying[round - 1]!;
      expectedGameRolls += othersPlay * rolls[round]!;
      questionsBySeat[seat]! += othersPlay * questions[round]!;
      earlierSeatsPlay *= stillPlaying[round]!;
    }
    expectedRounds += goesOn[round - 1]!;
    goesOn.push(earlierSeatsPlay);
    roundDistribution.push(ends);
    if (earlierSeatsPlay < 1e-30) break;
  }
  const rounds90 = quantile(goesOn, 0.9);
  return {
    winChances,
    expectedRounds,
    expectedGameTurns,
    expectedGameRolls,
    expectedGameQuestions: questionsBySeat.reduce((sum, questions) => sum + questions),
    questionsBySeat,
    rounds90,
    roundDistribution,
  };
}
