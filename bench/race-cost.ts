// What a stored command costs the server in small races and in large ones, beside a move on boardgame.io.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { judge, median, ratio, report } from "./measure.js";
import { withServers } from "./online.js";
import { startNode } from "./online-ours.js";
import type { ServerProcess } from "./online-process.js";
import { inTime } from "./online-round.js";
import { startBoardgameIo } from "./online-theirs.js";
import { ACTORS, type Crowd, pairsOnBoardgameIo, racesOf } from "./race-crowds.js";
import { ACT_EVERY_MS } from "./race-phone.js";

interface Contender {
  readonly server: ServerProcess;
  gather(server: ServerProcess): Promise<Crowd>;
}

interface Pace {
  readonly name: string;
  /** Between one actor's commands. */
  readonly everyMs: number;
  /** By each actor in a round. They are half rolls and half answers. */
  readonly commands: number;
  /** Until then the servers are still being compiled, and that counts as their CPU. */
  readonly warmUpRounds: number;
}

/** For each command, in each round. */
interface Costs {
  readonly cpu: number[];
  readonly bytes: number[];
}

const FLAT_OUT: Pace = { name: "each as soon as it is answered", everyMs: 0, commands: 12, warmUpRounds: 2 };
/** Flat out, many commands share each commit and each snapshot. At a class's pace, few do. */
const IN_CLASS: Pace = { name: "each every 3 s", everyMs: ACT_EVERY_MS, commands: 4, warmUpRounds: 0 };
const ROUNDS = 5;

export async function benchRaceCost(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "ladders-bench-"));
  await withServers(async (keep) => {
    const racing = async (size: number): Promise<Contender> => ({
      server: await keep(startNode(join(folder, `races-of-${size}.sqlite`))),
      gather: (server) => racesOf(size, server),
    });
    const theirs = { server: await keep(startBoardgameIo()), gather: pairsOnBoardgameIo };
    const contenders = [await racing(10), await racing(300), theirs];
    for (const pace of [FLAT_OUT, IN_CLASS]) await compare(contenders, pace);
  }).finally(() => rmSync(folder, { recursive: true, force: true }));
}

/** The contenders take turns, so that a machine which speeds up or slows down treats them alike. */
async function compare(contenders: readonly Contender[], pace: Pace): Promise<void> {
  console.log(`${ACTORS} pupils with a deck and live sockets, or as many pairs, act: ${pace.name}`);
  const costs = contenders.map((): Costs => ({ cpu: [], bytes: [] }));
  for (let round = -pace.warmUpRounds; round < ROUNDS; round++) {
    for (const [index, contender] of contenders.entries()) {
      const { cpu, bytes } = await inTime(playRound(contender, pace));
      if (round < 0) continue;
      costs[index]?.cpu.push(cpu);
      costs[index]?.bytes.push(bytes);
    }
  }
  const [small, large, theirs] = costs as [Costs, Costs, Costs];
  report("races of 10, durable in SQLite: server CPU", median(small.cpu), "µs a command");
  report("races of 300, durable in SQLite: server CPU", median(large.cpu), "µs a command");
  report("boardgame.io, in memory: server CPU", median(theirs.cpu), "µs a move");
  judge("CPU in races of 300, against races of 10", ratio(large.cpu, small.cpu), { atMost: 1.5 });
  judge("CPU in races of 300, against boardgame.io", ratio(large.cpu, theirs.cpu), { atMost: 0.6 });
  if (pace.everyMs === 0) return;
  report("a phone receives, in a race of 10", median(small.bytes), "bytes a command");
  report("a phone receives, in a race of 300", median(large.bytes), "bytes a command");
  // Ids, standings and the head count have more digits.
  judge("bytes in races of 300, against races of 10", ratio(large.bytes, small.bytes), { atMost: 1.1 });
}

/** Only play is measured. Joining comes before it, and so does one command each, which sets the snapshots going. */
async function playRound({ server, gather }: Contender, pace: Pace): Promise<{ cpu: number; bytes: number }> {
  const crowd = await gather(server);
  try {
    await play(crowd, { ...pace, commands: 1 });
    const [{ cpuMicroseconds }, bytes] = [await server.usage(), crowd.bytesReceived()];
    const done = await play(crowd, pace);
    return {
      cpu: ((await server.usage()).cpuMicroseconds - cpuMicroseconds) / done,
      bytes: (crowd.bytesReceived() - bytes) / done,
    };
  } finally {
    crowd.close();
  }
}

/** Each actor begins at a random moment. Returns the number of commands that were done. */
async function play({ actors }: Crowd, { everyMs, commands }: Pace): Promise<number> {
  let done = 0;
  await Promise.all(
    actors.map(async (actor) => {
      const first = performance.now() + Math.random() * everyMs;
      for (let command = 0; command < commands; command++) {
        if (everyMs > 0) await sleep(Math.max(0, first + command * everyMs - performance.now()));
        if (await actor.act()) done++;
      }
    }),
  );
  return done;
}
