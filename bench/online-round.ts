// One round of load: many games played to their ends at once, each as fast as its players hear of their turns.

import type { ServerProcess } from "./online-process.js";

/** A started game whose two players are connected. */
export interface Match {
  /** Plays to the end. For each move, it tells the milliseconds from sending the roll to the opponent seeing it. */
  play(onMove: (delay: number) => void): Promise<void>;
  close(): void;
}

export interface Contender {
  readonly servers: readonly ServerProcess[];
  openMatch(): Promise<Match>;
}

export interface Round {
  readonly cpuPerMove: number;
  readonly movesPerSecond: number;
  readonly delays: readonly number[];
}

export const GAMES = 100;
const PATIENCE_MS = 60_000;

/** Only play is measured. Creating, joining and connecting come before it. */
export async function playRound({ servers, openMatch }: Contender): Promise<Round> {
  const matches = await inTime(Promise.all(Array.from({ length: GAMES }, openMatch)));
  try {
    const delays: number[] = [];
    const cpuBefore = await cpuOf(servers);
    const began = performance.now();
    await inTime(Promise.all(matches.map((match) => match.play((delay) => delays.push(delay)))));
    const seconds = (performance.now() - began) / 1000;
    const cpu = (await cpuOf(servers)) - cpuBefore;
    return { cpuPerMove: cpu / delays.length, movesPerSecond: delays.length / seconds, delays };
  } finally {
    for (const match of matches) match.close();
  }
}

async function cpuOf(servers: readonly ServerProcess[]): Promise<number> {
  const usages = await Promise.all(servers.map((server) => server.usage()));
  return usages.reduce((sum, { cpuMicroseconds }) => sum + cpuMicroseconds, 0);
}

/** A move that never arrives must fail the run, and not hang it. */
export function inTime<Result>(work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`A round took over ${PATIENCE_MS / 1000} s.`)), PATIENCE_MS);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
