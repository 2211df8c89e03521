// How long rolls take at a table. The page's first screen loads this, so it imports only types.

import type { Race } from "../exact/game-figures.js";

export const SECONDS_PER_ROLL = 6;

export function minutesOf(rolls: number, secondsPerRoll: number = SECONDS_PER_ROLL): number {
  return (rolls * secondsPerRoll) / 60;
}

/** The minutes that one game in ten runs past. */
export function longMinutesOf(
  { expectedGameRolls, expectedRounds, rounds90 }: Pick<Race, "expectedGameRolls" | "expectedRounds" | "rounds90">,
  secondsPerRoll: number = SECONDS_PER_ROLL,
): number {
  return (minutesOf(expectedGameRolls, secondsPerRoll) * rounds90) / expectedRounds;
}
