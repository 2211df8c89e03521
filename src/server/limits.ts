/** What one client may ask of a server that others share. */
export const onlineLimits = Object.freeze({
  squares: 1_000,
  /** Squares × classes of roll × rolls in a turn. It bounds the work of checking a board when someone joins. */
  boardCost: 20_000,
  /** Bots play their best within all three of these. Past one, they take the target that rests highest. */
  bestPlayCost: 6_000,
  /** Squares × rolls in a turn. */
  bestPlayStates: 300,
  bestPlayJumps: 50,
  jumpsInChain: 10,
  /** A new game's board keeps this many characters of its name. */
  titleLength: 200,
  /** The server ends a game that gets this far. */
  rolls: 5_000,
  /** Joins, leaves and other events that are not rolls. */
  otherEvents: 1_000,
  botRollsInBatch: 50,
  botGamesAtOnce: 4,
  bodyBytes: 64 * 1024,
  eventsInPage: 500,
  requestsPerMinute: 3_000,
  sockets: 20_000,
  socketsPerAddress: 400,
  socketsPerGame: 200,
  socketMessageBytes: 4 * 1024,
  /** A reader that falls this far behind is dropped. It resumes from its `seq`. */
  socketBacklogBytes: 1024 * 1024,
  absentSeconds: 60,
  retentionDays: 30,
});
