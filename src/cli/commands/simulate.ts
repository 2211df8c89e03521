import { availableParallelism } from "node:os";
import { planSimulation, summaryOf } from "../../analysis/simulation/simulate.js";
import { LaddersError } from "../../engine/common/errors.js";
import { isWhole } from "../../engine/common/unchecked.js";
import { loadBoard } from "../files/load-board.js";
import { type AccuracyFlags, accuraciesInForce, accuracySummary } from "../odds/accuracy.js";
import { formatChances, formatCount, formatNumber } from "../odds/format.js";
import { playOnThreads } from "../odds/threads.js";
import { type BoardFlags, rulesFrom } from "../options.js";
import { print, printJson } from "../output.js";
import { seatsFrom } from "../players.js";
import { ProgressBar } from "../terminal/progress.js";
import { wrap } from "../terminal/width.js";

export interface SimulateFlags extends BoardFlags, AccuracyFlags {
  readonly games: number;
  readonly players?: string;
  readonly piece?: string;
  readonly seed?: string;
  readonly threads?: number;
}

const MOST_THREADS = 64;

export async function simulate(source: string | undefined, flags: SimulateFlags): Promise<void> {
  const { games, piece, accuracy, seed, threads = Math.min(availableParallelism(), MOST_THREADS) } = flags;
  if (!isWhole(threads, 1, MOST_THREADS)) {
    throw new LaddersError("limit", `A simulation runs on 1 to ${MOST_THREADS} threads; found ${threads}.`);
  }
  const { board, players: named } = await loadBoard(source, flags);
  const players = seatsFrom(flags.players, named, 2);
  const rules = rulesFrom(flags);
  const accuracies = accuraciesInForce(flags, players.length, rules, board.rules);

  const began = performance.now();
  const job = planSimulation(board, { rules, players, piece, accuracy, games, seed });
  const bar = new ProgressBar();
  const tally = await playOnThreads(job, threads, (played) => bar.show(played / games)).finally(() => bar.clear());
  const result = { ...summaryOf(tally), gamesPerSecond: Math.round((1000 * games) / (performance.now() - began)) };

  if (flags.json) return printJson(result);
  const names = players.map(({ name }) => name);
  print(
    `Played ${formatCount(games, "game")}, at ${formatNumber(result.gamesPerSecond)} a second.`,
    `They took ${formatNumber(result.meanRounds, 4)} rounds on average, with a standard error of ${formatNumber(result.standardError, 4)}.`,
    ...(players.length > 1 ? wrap(`Wins: ${formatChances(result.winChances, names, 2)}.`, 79) : []),
    ...(accuracies ? wrap(accuracySummary(accuracies, names), 79) : []),
  );
}
