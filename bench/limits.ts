// The command line at and just past its limits, alone and mixed. Each job must end as expected, within its caps.

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { type BoardData, drawSecret, Game, type Jump, provableDice, seededDice } from "snakes-and-ladders";
import { decksPastLimits, unplayableDecks } from "./limit-decks.js";

const LADDERS = resolve("../dist/cli/main.js");
const SIZE = 10_000;
const MEBIBYTE = 1024 * 1024;
const MOST_MEGABYTES = 1000;
/** Processor seconds, so that a busy machine does not fail a job. A refusal that can be foreseen gets `QUICK`. */
const [QUICK, SLOW] = [3, 20];
/** In megabytes. */
const HEAP = 512;
/** A question file past a limit has less of both. */
const [DECK_SECONDS, DECK_HEAP] = [1, 256];

const KINDS = ["pawn", "knight", "bishop"];
const MIXED = `--players ${range(0, 40).map((seat) => `P${seat}:${KINDS[seat % 3]}`)}`;
const STREAKS = "--roll-again doubles --max-rolls 100 --penalty restart";

/** In order, since some read what others have saved. An outcome is "done" or the code of a refusal. */
const JOBS: readonly (readonly [outcome: string, seconds: number, command: string, heap?: number])[] = [
  ["done", QUICK, `play tiny --auto ${MIXED} --dice 10d100 --finish reach --capture --play-on`],
  ["done", SLOW, `play bare --auto ${MIXED} --dice 1d2 --capture --play-on --seed 1 --save long.json`],
  ["done", SLOW, "replay long.json --json"],
  ["done", SLOW, "play bare --players 0 --bots 40 --dice 1d2 --capture --seed 1 --save bots.json"],
  ["done", SLOW, `play chain --auto ${MIXED} --capture --seed 1 --json --save chain.json`],
  ["done", SLOW, "play --resume chain.json --auto"],
  ["limit", QUICK, "play --auto --bots 1e9"],
  ["done", SLOW, "replay largest.json"],
  ["limit", QUICK, "replay too-large.json"],
  ["limit", QUICK, "replay too-many-parts.json"],
  ["limit", QUICK, "replay too-many-jumps.json"],
  ["done", SLOW, "verify long-chains.json", 192],
  ["done", QUICK, `check again --dice 2d6 ${STREAKS}`],
  ["limit", QUICK, `check bare --dice 10d100 ${STREAKS}`],
  ["unwinnable", QUICK, "check bare --dice 10d100"],
  ["done", SLOW, "render one-row"],
  ["done", SLOW, "render most-drawn --dice 10d100 --finish reach --json"],
  ["limit", QUICK, "render crowded"],
  ["done", SLOW, `analyze tangled ${MIXED} --at ${range(1, 41)}`],
  ["done", SLOW, "analyze bare --dice 4d100 --finish reach"],
  ["done", QUICK, `analyze one-column ${MIXED} --capture --csv squares`],
  ["limit", SLOW, `analyze bare --dice 4d100 --finish reach ${MIXED}`],
  ["limit", SLOW, "analyze crowded"],
  ["limit", QUICK, "analyze bare --dice 10d100 --finish reach"],
  ["limit", QUICK, "analyze bare --fraction"],
  ["done", SLOW, `simulate bare --games 3000 --threads 64 --dice 1d100 --finish reach ${MIXED} --seed 1`],
  ["limit", QUICK, "simulate bare --games 1e12"],
  ["done", SLOW, "generate --turns 2000 --tolerance 20 --size 10000 --snakes 1000 --ladders 1000 --seed 1"],
  ["limit", QUICK, "generate --turns 30 --snakes 1001"],
  ["unreachable", QUICK, "generate --turns 1e300 --seed 1"],
  ["unreachable", QUICK, "play --auto --minutes 1e-300 --seed 1"],
  ["unreachable", SLOW, `generate --minutes 6000 --dice 3d100 --finish reach ${MIXED} --seed 1`],
];

function range(from: number, below: number): number[] {
  return Array.from({ length: below - from }, (_, step) => from + step);
}

/** Jumps that are at most `reach` squares long. */
function randomJumps(count: number, reach = SIZE): Jump[] {
  const dice = seededDice(`limits ${count} ${reach}`);
  const ends = new Map<number, number>();
  for (let roll = 0; ends.size < count; roll++) {
    const [a = 1, b = 1, c = 1, d = 1] = dice.roll({ count: 4, sides: 100 }, roll);
    const [from, to] = [(a - 1) * 100 + b, (c - 1) * 100 + d];
    if (from !== to && from < SIZE && Math.abs(from - to) <= reach) ends.set(from, to);
  }
  return [...ends].map(([from, to]) => ({ from, to }));
}

function inputFiles(): Record<string, string> {
  const large = (jumps: Jump[], more?: Partial<BoardData>): BoardData => ({ size: SIZE, jumps, ...more });
  const chain = large(
    [
      ...range(2, 9000).map((from) => ({ from, to: from + 1 })),
      ...range(9001, 9900).flatMap((from) => (from % 6 === 0 ? [] : { from, to: 1 })),
    ],
    { rules: { chain: true } },
  );
  const boards: Record<string, BoardData> = {
    tiny: { size: 4, jumps: [] },
    bare: large([]),
    tangled: large(randomJumps(1000)),
    crowded: large(randomJumps(9900)),
    "one-row": large(randomJumps(1000), { columns: SIZE }),
    "one-column": large(randomJumps(1000, 200), { columns: 1 }),
    "most-drawn": large(
      range(1, 1501).flatMap((step) => [
        { from: 2 * step, to: 2 * step + 5001 },
        { from: 2 * step + 5000, to: 2 * step + 1 },
      ]),
    ),
    again: large([], { squares: range(1, SIZE).map((at) => ({ at, effect: "again" })) }),
    chain,
  };
  const game = new Game({ board: chain, players: ["Asha"] });
  game.start();
  const record = JSON.stringify(game.toRecord());
  const withRolls = (roll: string, count: number): string =>
    record.replace('"rolls":[]', `"rolls":[${`${roll},`.repeat(count - 1)}${roll}]`);
  return {
    ...Object.fromEntries(Object.entries(boards).map(([name, board]) => [name, JSON.stringify(board)])),
    "largest.json": record.padEnd(32 * MEBIBYTE),
    "too-large.json": record.padEnd(32 * MEBIBYTE + 1),
    "too-many-parts.json": withRolls("{}", 10 * MEBIBYTE),
    "too-many-jumps.json": withRolls('{"dice":[2]}', 100_000),
    "long-chains.json": provenGame(chain),
  };
}

/** A whole game for two, with its proof. On the board of chains it lasts 100,000 rolls. */
function provenGame(board: BoardData): string {
  const proof = { ...drawSecret(), entropy: ["a", "b"] };
  const game = new Game({ board, players: ["Asha", "Ben"], dice: provableDice(proof.secret, proof.entropy) });
  game.playToEnd();
  return JSON.stringify({ ...game.toRecord(), proof });
}

/** Loaded before the command, to write what the process has used to a pipe of its own. */
const METER = `import { writeSync } from "node:fs"; import { isMainThread } from "node:worker_threads";
if (isMainThread) process.on("exit", () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

function run(
  command: string,
  cwd: string,
  isRefusal: boolean,
  heapMegabytes: number,
): { outcome: string; seconds: number; megabytes: number } {
  const node = [
    `--max-old-space-size=${heapMegabytes}`,
    "--import",
    `data:text/javascript,${encodeURIComponent(METER)}`,
  ];
  const args = [...node, LADDERS, ...command.split(" "), ...(isRefusal ? ["--json"] : [])];
  const { status, signal, output } = spawnSync(process.execPath, args, {
    cwd,
    encoding: "utf8",
    timeout: 60_000,
    stdio: ["ignore", isRefusal ? "pipe" : "ignore", "ignore", "pipe"],
  });
  const used: Partial<NodeJS.ResourceUsage> = JSON.parse(output[3] || "{}");
  const { userCPUTime = Number.NaN, systemCPUTime = 0, maxRSS = Number.NaN } = used;
  const code = /"code":"([\w-]+)"/.exec(output[1] ?? "")?.[1];
  const outcome = status === 0 ? "done" : (signal ?? code ?? `status ${status}`);
  return { outcome, seconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 1024 };
}

export function benchLimits(): void {
  const folder = mkdtempSync(join(tmpdir(), "ladders-bench-"));
  try {
    const unplayable = unplayableDecks();
    const decks = { ...decksPastLimits(), ...unplayable };
    const deckJobs = Object.keys(decks).map(
      (name) => [name in unplayable ? "unreadable" : "limit", DECK_SECONDS, `deck ${name}`, DECK_HEAP] as const,
    );
    for (const [name, text] of Object.entries({ ...inputFiles(), ...decks })) writeFileSync(join(folder, name), text);
    console.log("Jobs at and past the limits: processor time, peak memory and outcome");
    for (const [wanted, mostSeconds, command, heap = HEAP] of [...JOBS, ...deckJobs]) {
      const { outcome, seconds, megabytes } = run(command, folder, wanted !== "done", heap);
      const figures = `${seconds.toFixed(1).padStart(5)} s ${megabytes.toFixed(0).padStart(4)} MB`;
      const label = command.replace(MIXED, "(40 mixed pieces)").replace(/--at \S+/, "--at …");
      console.log(`  ${figures}  ${outcome.padEnd(12)}${label}`);
      if (outcome === wanted && seconds <= mostSeconds && megabytes <= MOST_MEGABYTES) continue;
      console.log(`  MISSED: ${wanted}, in at most ${mostSeconds} s and ${MOST_MEGABYTES} MB`);
      process.exitCode = 1;
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
