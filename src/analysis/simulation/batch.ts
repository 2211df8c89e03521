import { type Key, Random } from "../common/random.js";
import type { Tables } from "./compiled-game.js";
import { playStrides, type Strides } from "./multi-roll-table.js";
import { playGame } from "./play.js";
import { Tally } from "./tally.js";

/** A simulation, cut into batches. Each has its own random stream, so it plays alike on whichever thread. */
export interface SimulationJob {
  readonly tables: Tables;
  readonly strides: Strides | null;
  readonly key: Key;
  readonly games: number;
  readonly gamesPerBatch: number;
  readonly batches: number;
}

export function playBatch({ tables, strides, key, games, gamesPerBatch }: SimulationJob, batch: number): Tally {
  const count = Math.min(gamesPerBatch, games - batch * gamesPerBatch);
  const random = Random.stream(key, batch);
  const tally = new Tally(tables.seats.length);
  if (strides) playStrides(strides, count, random, tally);
  else {
    for (let game = 0; game < count; game++) {
      const { winner, rounds } = playGame(tables, random);
      tally.add(winner, rounds);
    }
  }
  return tally;
}
