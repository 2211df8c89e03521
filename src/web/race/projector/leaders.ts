import type { RacePlayer } from "../../../protocol/race-wire.js";

const MOST_LEADERS = 5;

/**
 * The first few of those who have left the start. They are never more than half of the class, since a list of nearly
 * everyone would show who is last.
 */
export function leadersOf(players: readonly RacePlayer[], startSquare: number): RacePlayer[] {
  const half = Math.max(1, Math.floor(players.length / 2));
  return players
    .filter(({ square }) => square !== startSquare)
    .sort((a, b) => a.standing - b.standing)
    .slice(0, Math.min(MOST_LEADERS, half));
}
