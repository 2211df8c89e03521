// A school behind one address, against a server with its default settings.

import { randomUUID } from "node:crypto";
import { setMaxListeners } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import type { Created } from "../src/protocol/wire.js";
import { judge, median, report } from "./measure.js";
import { startProcess } from "./online-process.js";
import { Phone, type School } from "./school-phone.js";

const DIST = fileURLToPath(new URL("../dist", import.meta.url));
const PAIRS = 500;
const ARRIVAL_MS = 15_000;
const ROLL_EVERY_MS = 3000;
const ROLLS_BEFORE_DROP = 4;
const ROLLS_AFTER_DROP = 6;
const DROP_MS = 3000;
/** Twice what the lesson needs. A server that locks phones out is given up on then. */
const GIVE_UP_MS = 110_000;
/** Nobody can win in so few rolls. */
const BOARD = { size: 100, jumps: [] };

interface Pair {
  readonly game: string;
  readonly phones: readonly Phone[];
  /** By seat. */
  readonly tokens: readonly string[];
}

export async function benchSchool(): Promise<void> {
  console.log(`${2 * PAIRS} phones behind one address play in pairs, through a drop of ${DROP_MS / 1000} s`);
  const folder = mkdtempSync(join(tmpdir(), "ladders-bench-"));
  const flags = ["--port", "0", "--log-level", "silent", "--database", join(folder, "school.sqlite")];
  const server = await startProcess([join(DIST, "cli/main.js"), "serve", ...flags]);
  const school: School = { url: server.url, signal: AbortSignal.timeout(GIVE_UP_MS), refusals: 0 };
  setMaxListeners(0, school.signal);
  const phones = Array.from({ length: 2 * PAIRS }, () => new Phone(school));
  try {
    await lesson(school, phones).catch((error: unknown) => {
      if (!school.signal.aborted) throw error;
    });
    const playedOn = phones.filter(({ moves }) => moves === ROLLS_BEFORE_DROP + ROLLS_AFTER_DROP);
    judge("phones that heard every move", playedOn.length, { atLeast: phones.length }, "");
    judge("requests and sockets refused", school.refusals, { atMost: 0 }, "");
    report("the server's resident memory", (await server.usage()).residentBytes / 2 ** 20, "MiB");
  } finally {
    for (const phone of phones) phone.switchOff();
    await server.stop();
    rmSync(folder, { recursive: true, force: true });
  }
}

async function lesson(school: School, phones: readonly Phone[]): Promise<void> {
  const pause = (milliseconds: number): Promise<void> => sleep(milliseconds, undefined, { signal: school.signal });
  const pairs = await Promise.all(
    Array.from({ length: PAIRS }, async (_, index) => {
      await pause((ARRIVAL_MS * index) / PAIRS);
      return startPair(phones[2 * index] as Phone, phones[2 * index + 1] as Phone);
    }),
  );

  const delays: number[] = [];
  const play = async ({ game, phones, tokens }: Pair, first: number, count: number): Promise<void> => {
    await pause(Math.random() * ROLL_EVERY_MS);
    for (let roll = first; roll < first + count; roll++) {
      const began = performance.now();
      await phones[roll % 2]?.call(`${game}/roll`, { roll, for: roll % 2 }, tokens[roll % 2]);
      delays.push(performance.now() - began);
      await pause(ROLL_EVERY_MS);
    }
  };
  await Promise.all(pairs.map((pair) => play(pair, 0, ROLLS_BEFORE_DROP)));

  for (const phone of phones) phone.loseNetwork();
  await pause(DROP_MS);
  const networkBackAt = performance.now();
  let allBackAt = networkBackAt;
  await Promise.all(
    pairs.map(async (pair) => {
      await Promise.all(pair.phones.map((phone) => phone.connect(pair.game)));
      allBackAt = performance.now();
      await play(pair, ROLLS_BEFORE_DROP, ROLLS_AFTER_DROP);
    }),
  );
  report("from the network's return until all are connected", allBackAt - networkBackAt, "ms");
  report("a roll's answer, p50", median(delays), "ms");
  report("a roll's answer, p99", delays.sort((a, b) => a - b)[Math.floor(0.99 * delays.length)] ?? Number.NaN, "ms");
}

async function startPair(host: Phone, guest: Phone): Promise<Pair> {
  await loadPage(host);
  const answer = await host.call("/api/games", { board: BOARD, rules: {}, token: randomUUID() });
  const { id, hostToken }: Created = JSON.parse(String(answer));
  const game = `/api/games/${id}`;
  host.tokens.push(hostToken);
  await loadPage(guest);
  const tokens: string[] = [];
  for (const phone of [host, guest]) {
    await phone.connect(game);
    await phone.call("/api/info");
    tokens.push(await phone.join(game));
  }
  await host.call(`${game}/start`, {}, hostToken);
  return { game, phones: [host, guest], tokens };
}

async function loadPage(phone: Phone): Promise<void> {
  await Promise.all(pageFiles().map((path) => phone.call(path)));
}

/** Every file that the service worker fetches for a page in English. */
export function pageFiles(): string[] {
  const worker = readFileSync(join(DIST, "web/offline.js"), "utf8");
  const constant = (name: string) => JSON.parse(new RegExp(`const ${name} = (.*);`).exec(worker)?.[1] ?? "");
  const english = ["en", "en.webmanifest"].map((name) => constant("LANGUAGE_FILES")[name]);
  return ["", "offline.js", ...constant("FILES"), ...english].map((name) => `/${name}`);
}
