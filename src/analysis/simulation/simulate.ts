import { LaddersError } from "../../engine/common/errors.js";
import { limits } from "../../engine/common/limits.js";
import { isWhole } from "../../engine/common/unchecked.js";
import type { BoardData } from "../../engine/data/board-data.js";
import { keyOf, randomSeed, type Seed } from "../../engine/dice/seeded.js";
import { analysisLimits } from "../common/limits.js";
import { messages } from "../common/messages.js";
import { checkedAnalysisOptions, type TableOptions } from "../common/options.js";
import { Random } from "../common/random.js";
import { openingPositions } from "../model/positions.js";
import { playBatch, type SimulationJob } from "./batch.js";
import { type CompiledGame, compileGame } from "./compiled-game.js";
import { multiRollTableFor } from "./multi-roll-table.js";
import { playGame } from "./play.js";
import { Mean, Tally } from "./tally.js";

export interface SimulateOptions extends TableOptions {
  readonly games: number;
  /** The default is a random one. */
  readonly seed?: Seed | undefined;
}

/** Games played up to their first finisher. */
export interface Simulation {
  readonly games: number;
  readonly meanRounds: number;
  /** That of `meanRounds`. */
  readonly standardError: number;
  readonly winChances: readonly number[];
}

const TRIAL_GAMES = 200;
const ROLLS_PER_BATCH = 10_000_000;
/** Counting every game as at least this many rolls bounds the memory of a batch. */
const SHORT_GAME = 40;

/** Plays many games on this thread, with best play. */
export function simulate(board: BoardData, options: SimulateOptions): Simulation {
  const job = planSimulation(board, options);
  const tally = new Tally(job.compiled.seats.length);
  for (let batch = 0; batch < job.batches; batch++) tally.merge(playBatch(job, batch));
  return summaryOf(tally);
}

/** Compiles the game, and refuses a job that would run into a limit before it finished. */
export function planSimulation(board: BoardData, options: SimulateOptions): SimulationJob {
  const { games, seed = randomSeed() } = checkedAnalysisOptions(options);
  if (!isWhole(games, 1, Number.MAX_SAFE_INTEGER)) {
    throw new LaddersError("limit", messages.gameCount({ found: games }));
  }
  const positions = openingPositions(board, options);
  const compiled = compileGame(positions);
  const rolls = trialRolls(compiled);
  // The longest of n games lies about ln n deviations above the mean.
  if (rolls.value + rolls.deviation * (Math.log(games) + 3) >= limits.maxRollsInGame) throw runsIntoLimit();
  const mostGames = Math.floor(analysisLimits.maxSimulatedRolls / rolls.value);
  if (games > mostGames) {
    throw new LaddersError("limit", messages.tooManyGames({ most: mostGames }));
  }
  const gamesPerBatch = Math.ceil(ROLLS_PER_BATCH / Math.max(rolls.value, SHORT_GAME));
  const multiRollTable = multiRollTableFor(compiled, positions[0]!.model.graph.ruleset.rollClasses);
  return {
    compiled,
    multiRollTable,
    key: keyOf(seed),
    games,
    gamesPerBatch,
    batches: Math.ceil(games / gamesPerBatch),
  };
}

export function summaryOf({ rounds, winChances, unfinished }: Tally): Simulation {
  if (unfinished > 0) throw runsIntoLimit();
  return { games: rounds.count, meanRounds: rounds.value, standardError: rounds.standardError, winChances };
}

/** A few games from a fixed seed show how long the rest will be, captures and all. */
function trialRolls(compiled: CompiledGame): Mean {
  const random = Random.stream(keyOf("trial"), 0);
  const rolls = new Mean();
  while (rolls.count < TRIAL_GAMES) {
    const game = playGame(compiled, random);
    if (game.winner === null) throw runsIntoLimit();
    rolls.add(game.rolls);
  }
  return rolls;
}

function runsIntoLimit(): LaddersError {
  return new LaddersError("limit", messages.tooLongToSimulate({ mostRolls: limits.maxRollsInGame }));
}
