/** What the engine accepts. Input outside these is refused. */
export const limits = Object.freeze({
  minSquares: 4,
  maxSquares: 10_000,
  maxPlayers: 40,
  maxNameLength: 40,
  maxPlayerDataLength: 2000,
  maxLabelLength: 200,
  maxMissedTurns: 9,
  maxDice: 10,
  minSides: 2,
  maxSides: 100,
  maxRollsInTurn: 100,
  maxRollsInGame: 100_000,
});
