import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { hasPostgres, startPostgres } from "../test/support/postgres.js";
import { judge, median, ratio, report } from "./measure.js";
import { reportMemory } from "./online-memory.js";
import { ours, startNode } from "./online-ours.js";
import type { ServerProcess } from "./online-process.js";
import { type Contender, GAMES, playRound, type Round } from "./online-round.js";
import { startBoardgameIo, theirs } from "./online-theirs.js";

/** Starts a server, and sees that it is stopped. */
type Keep = (starting: Promise<ServerProcess>) => Promise<ServerProcess>;

/** Until then both servers are still being compiled, and that counts as their CPU. */
const WARM_UP_ROUNDS = 4;
const ROUNDS = 15;
const POSTGRES_ROUNDS = 3;

export async function benchOnline(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "ladders-bench-"));
  try {
    console.log(`${GAMES} two-player games at once, with live sockets, on loopback`);
    await withServers((keep) => againstBoardgameIo(join(folder, "play.sqlite"), keep));
    console.log("Resident memory with open games: two players, one roll, no sockets");
    await withServers(async (keep) => reportMemory(await keep(startNode(join(folder, "memory.sqlite")))));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }

  if (!hasPostgres("The benchmark on PostgreSQL")) return;
  console.log(`${GAMES} games on PostgreSQL, whose own CPU is not counted`);
  const postgres = await startPostgres();
  await withServers((keep) => onPostgres(postgres.url, keep)).finally(() => postgres.remove());
}

async function againstBoardgameIo(database: string, keep: Keep): Promise<void> {
  const contenders = [ours(await keep(startNode(database))), theirs(await keep(startBoardgameIo()))];
  const [ourRounds = [], theirRounds = []] = await alternate(contenders, ROUNDS);
  reportRounds("ladders serve, durable in SQLite", ourRounds);
  reportRounds("boardgame.io, in memory", theirRounds);
  judge("ratio of server CPU", ratio(cpuPerMove(ourRounds), cpuPerMove(theirRounds)), { atMost: 0.6 });
}

async function onPostgres(url: string, keep: Keep): Promise<void> {
  const first = await keep(startNode(url));
  const [alone = []] = await alternate([ours(first)], POSTGRES_ROUNDS);
  reportRounds("one node", alone);
  // The second starts only now, or it would have been listening to the first's notifications.
  const [together = []] = await alternate([ours(first, await keep(startNode(url)))], POSTGRES_ROUNDS);
  reportRounds("two nodes, a player on each", together);
}

/** Each contender's rounds. They take turns, so that a machine which speeds up or slows down treats them alike. */
async function alternate(contenders: readonly Contender[], count: number): Promise<Round[][]> {
  const entries = contenders.map((contender) => ({ contender, rounds: [] as Round[] }));
  for (let round = 0; round < WARM_UP_ROUNDS + count; round++) {
    for (const { contender, rounds } of entries) rounds.push(await playRound(contender));
  }
  return entries.map(({ rounds }) => rounds.slice(WARM_UP_ROUNDS));
}

function reportRounds(name: string, rounds: readonly Round[]): void {
  const delays = rounds.flatMap((round) => round.delays).sort((a, b) => a - b);
  report(`${name}: server CPU`, median(cpuPerMove(rounds)), "µs a move");
  report("  throughput", median(rounds.map((round) => round.movesPerSecond)), "moves/s");
  report("  from a roll to the opponent, p50", median(delays), "ms");
  report("  from a roll to the opponent, p99", delays[Math.floor(0.99 * delays.length)] ?? Number.NaN, "ms");
}

function cpuPerMove(rounds: readonly Round[]): number[] {
  return rounds.map((round) => round.cpuPerMove);
}

export async function withServers(work: (keep: Keep) => Promise<void>): Promise<void> {
  const servers: ServerProcess[] = [];
  try {
    await work(async (starting) => {
      const server = await starting;
      servers.push(server);
      return server;
    });
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
  }
}
