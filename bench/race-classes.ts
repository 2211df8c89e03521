// A hundred classes behind one address, against a server with its default settings.

import { setMaxListeners } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { judge, median, report } from "./measure.js";
import { type ServerProcess, startProcess } from "./online-process.js";
import { ACT_EVERY_MS, RacePhone } from "./race-phone.js";
import type { School } from "./school-phone.js";

const MAIN = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
const CLASSES = 100;
const PUPILS = 30;
const ARRIVAL_MS = 300_000;
/** From a class's lobby to its start. */
const JOINING_MS = 30_000;
const TYPING_MS = 12_000;
/** Requests are limited by the minute, so a whole one falls within this wherever it begins. */
const ALL_PLAYING_MS = 120_000;
/** A server that locks phones out is given up on this long after the lesson's end. */
const PATIENCE_MS = 30_000;

interface Class {
  readonly projector: RacePhone;
  readonly pupils: readonly RacePhone[];
}

export async function benchClasses(): Promise<void> {
  console.log(`${CLASSES} classes of ${PUPILS} behind one address join over ${ARRIVAL_MS / 1000} s, and race`);
  const folder = mkdtempSync(join(tmpdir(), "ladders-bench-"));
  const flags = ["--port", "0", "--log-level", "silent", "--database", join(folder, "classes.sqlite")];
  const server = await startProcess([MAIN, "serve", ...flags]);
  const signal = AbortSignal.timeout(ARRIVAL_MS + ALL_PLAYING_MS + PATIENCE_MS);
  const school: School = { url: server.url, signal, refusals: 0 };
  setMaxListeners(0, signal);
  const newPhone = (): RacePhone => new RacePhone(school);
  const classes = Array.from({ length: CLASSES }, () => ({
    projector: newPhone(),
    pupils: Array.from({ length: PUPILS }, newPhone),
  }));
  const phones = classes.flatMap(({ projector, pupils }) => [projector, ...pupils]);
  try {
    await lesson(server, classes, signal).catch((error: unknown) => {
      if (!signal.aborted) throw error;
    });
    const connected = phones.filter(({ isConnected }) => isConnected);
    judge("phones and projectors connected at the end", connected.length, { atLeast: phones.length }, "");
    judge("requests and sockets refused", school.refusals, { atMost: 0 }, "");
    report("the server's resident memory", (await server.usage()).residentBytes / 2 ** 20, "MiB");
  } finally {
    for (const phone of phones) phone.switchOff();
    await server.stop();
    rmSync(folder, { recursive: true, force: true });
  }
}

async function lesson(server: ServerProcess, classes: readonly Class[], signal: AbortSignal): Promise<void> {
  const began = performance.now();
  const now = (): number => performance.now() - began;
  const until = (time: number): Promise<void> => sleep(Math.max(0, time - now()), undefined, { signal });
  const [whileJoining, whileAllPlay]: [number[], number[]] = [[], []];

  // Commands keep to a timetable, so that a slow answer does not lighten the load.
  const play = async (pupil: RacePhone): Promise<void> => {
    for (let due = now() + Math.random() * ACT_EVERY_MS; due < ARRIVAL_MS + ALL_PLAYING_MS; due += ACT_EVERY_MS) {
      await until(due);
      const sentAt = now();
      await pupil.act();
      (due < ARRIVAL_MS ? whileJoining : whileAllPlay).push(now() - sentAt);
    }
  };
  const race = async ({ projector, pupils }: Class, index: number): Promise<void> => {
    const opensAt = ((ARRIVAL_MS - JOINING_MS) * index) / (CLASSES - 1);
    await until(opensAt);
    await projector.loadPage();
    const code = await projector.host();
    await Promise.all(
      pupils.map(async (pupil, number) => {
        await until(opensAt + Math.random() * (JOINING_MS - TYPING_MS));
        await pupil.loadPage();
        await pupil.enter(code, `Pupil ${number + 1}`, TYPING_MS);
      }),
    );
    await projector.start();
    await Promise.all(pupils.map(play));
  };
  const [before] = await Promise.all([until(ARRIVAL_MS).then(() => server.usage()), ...classes.map(race)]);

  const cpuMs = ((await server.usage()).cpuMicroseconds - before.cpuMicroseconds) / 1000;
  report("while classes join: a command's answer, p99", p99(whileJoining), "ms");
  report("while all play: a command's answer, p50", median(whileAllPlay), "ms");
  report("  p99", p99(whileAllPlay), "ms");
  // A lesson that fell behind its timetable would be a lighter load than the one that is claimed.
  const atLeast = (0.98 * 1000 * CLASSES * PUPILS) / ACT_EVERY_MS;
  judge("  commands", (1000 * whileAllPlay.length) / (now() - ARRIVAL_MS), { atLeast }, "a second");
  report("  the server's share of one core", (100 * cpuMs) / (now() - ARRIVAL_MS), "%");
}

function p99(delays: readonly number[]): number {
  return delays.toSorted((a, b) => a - b)[Math.floor(0.99 * delays.length)] ?? Number.NaN;
}
