import { Random, type RandomKey } from "../common/random.js";
import type { CompiledGame } from "./compiled-game.js";
import { type MultiRollTable, playMultiRollGames } from "./multi-roll-table.js";
import { playGame } from "./play.js";
import { Tally } from "./tally.js";

/** A simulation, cut into batches. Each has its own random stream, so the result is the same on any thread. */
export interface SimulationJob {
  readonly compiled: CompiledGame;
  /** Null where the fast path does not apply. */
  readonly multiRollTable: MultiRollTable | null;
  readonly key: RandomKey;
  readonly games: number;
  readonly gamesPerBatch: number;
  readonly batches: number;
}

export function playBatch(
  { compiled, multiRollTable, key, games, gamesPerBatch }: SimulationJob,
  batch: number,
): Tally {
  const count = Math.min(gamesPerBatch, games - batch * gamesPerBatch);
  const random = Random.stream(key, batch);
  const tally = new Tally(compiled.seats.length);
  if (multiRollTable) playMultiRollGames(multiRollTable, count, random, tally);
  else {
    for (let game = 0; game < count; game++) {
      const { winner, rounds } = playGame(compiled, random);
      tally.add(winner, rounds);
    }
  }
  return tally;
}
