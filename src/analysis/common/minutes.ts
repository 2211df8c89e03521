// Turns rolls and questions into minutes of play. The page's first screen loads this file, so it imports none of the analysis.

export const SECONDS_PER_ROLL = 6;
export const SECONDS_PER_QUESTION = 15;

/** What takes time in a game, counted over all its players. */
type GameLength = Readonly<Record<"expectedGameRolls" | "expectedGameQuestions", number>>;

export function minutesOf(
  { expectedGameRolls, expectedGameQuestions }: GameLength,
  secondsPerRoll: number = SECONDS_PER_ROLL,
): number {
  return (expectedGameRolls * secondsPerRoll + expectedGameQuestions * SECONDS_PER_QUESTION) / 60;
}

interface GameLengthAndRounds {
  readonly expectedGameRolls: number | null;
  readonly expectedGameQuestions?: number | null;
  readonly expectedRounds: number | null;
  readonly rounds90: number | null;
}

/** The minutes of the mean game, and those that one game in ten runs past. Null where the odds have no such figures. */
export function durationOf(
  odds: GameLengthAndRounds,
  secondsPerRoll: number = SECONDS_PER_ROLL,
): { minutes: number; longMinutes: number } | null {
  const { expectedGameRolls, expectedGameQuestions = 0, expectedRounds, rounds90 } = odds;
  if (expectedGameRolls === null || expectedGameQuestions === null || expectedRounds === null || rounds90 === null) {
    return null;
  }
  const minutes = minutesOf({ expectedGameRolls, expectedGameQuestions }, secondsPerRoll);
  return { minutes, longMinutes: (minutes * rounds90) / expectedRounds };
}
