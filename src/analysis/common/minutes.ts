// Turns rolls into minutes of play. The page's first screen loads this file, so it imports none of the analysis.

export const SECONDS_PER_ROLL = 6;

export function minutesOf(rolls: number, secondsPerRoll: number = SECONDS_PER_ROLL): number {
  return (rolls * secondsPerRoll) / 60;
}

/** The minutes that one game in ten runs past. */
export function longMinutesOf(
  {
    expectedGameRolls,
    expectedRounds,
    rounds90,
  }: Readonly<Record<"expectedGameRolls" | "expectedRounds" | "rounds90", number>>,
  secondsPerRoll: number = SECONDS_PER_ROLL,
): number {
  return (minutesOf(expectedGameRolls, secondsPerRoll) * rounds90) / expectedRounds;
}
