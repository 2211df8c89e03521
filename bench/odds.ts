import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type BoardData, boards, expectedTurns, generateBoard, seededDice } from "snakes-and-ladders";
import { judge, median, ratio, report } from "./measure.js";

const ROUNDS = 7;
const LADDERS = "../dist/cli/main.js";

/** 10,000 squares with 1,000 jumps, each at most `reach` squares long. */
function largeBoard(reach: number): BoardData {
  const dice = seededDice(`large ${reach}`);
  let rolls = 0;
  const randomSquare = (): number => {
    const [high = 1, low = 1] = dice.roll({ count: 2, sides: 100 }, rolls++);
    return (high - 1) * 100 + low;
  };
  const jumps = new Map<number, number>();
  while (jumps.size < 1000) {
    const [from, to] = [randomSquare(), randomSquare()];
    if (from !== to && from < 10_000 && Math.abs(from - to) <= reach) jumps.set(from, to);
  }
  return { size: 10_000, jumps: [...jumps].map(([from, to]) => ({ from, to })) };
}

function run<Output>(program: string, ...args: string[]): Output {
  // These two settings hold numpy to an old processor's instructions.
  const { OPENBLAS_CORETYPE, OPENBLAS_L2_SIZE, ...env } = process.env;
  return JSON.parse(execFileSync(program, args, { env, encoding: "utf8" }));
}

/** As the baseline does it: the median over a second of solves. The board is plain data, so each starts from nothing. */
function medianSeconds(board: BoardData): number {
  const times: number[] = [];
  for (const began = performance.now(); performance.now() - began < 1000 || times.length < 5; ) {
    const before = performance.now();
    expectedTurns(board);
    times.push((performance.now() - before) / 1000);
  }
  return median(times);
}

function benchSolving(label: string, board: BoardData, atLeast: number, folder: string): void {
  const file = join(folder, "board.json");
  writeFileSync(file, JSON.stringify(board));
  const ours: number[] = [];
  const theirs: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const baseline = run<{ expectedTurns: number; medianSeconds: number }>("python3", "baselines/solve.py", file);
    if (Math.abs(baseline.expectedTurns / expectedTurns(board) - 1) > 1e-9)
      throw new Error(`${label}: the answers differ.`);
    theirs.push(baseline.medianSeconds);
    ours.push(medianSeconds(board));
  }
  console.log(label);
  report("expectedTurns", 1000 * median(ours), "ms");
  report(board.size > 200 ? "scipy" : "numpy", 1000 * median(theirs), "ms");
  judge("our speed over theirs", ratio(theirs, ours), { atLeast });
  if (board.size < 10_000) return;
  const script = `import("snakes-and-ladders").then(({ expectedTurns }) => {
    expectedTurns(require(process.argv[1]));
    console.log(process.resourceUsage().maxRSS / 1024);
  })`;
  judge(
    "peak memory of a process that solves it",
    run<number>(process.execPath, "-e", script, file),
    { atMost: 300 },
    "MB",
  );
}

function benchSimulation(folder: string): void {
  const baseline = join(folder, "simulate");
  execFileSync("cc", ["-O2", "baselines/simulate.c", "-o", baseline]);
  const rateOf = (program: string, ...args: string[]): number =>
    run<{ gamesPerSecond: number }>(program, ...args).gamesPerSecond;
  const ours: number[] = [];
  const theirs: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    theirs.push(rateOf(baseline, "20000000"));
    ours.push(
      rateOf(process.execPath, LADDERS, ..."simulate --players 1 --games 60000000 --threads 2 --json".split(" ")),
    );
  }
  console.log("Solo games on the classic board");
  report("ladders simulate, two threads, start-up included", median(ours), "games/s");
  report("C, one thread", median(theirs), "games/s");
  judge("ratio", ratio(ours, theirs), { atLeast: 1.5 });
}

function benchGeneration(): void {
  const times = (options: Parameters<typeof generateBoard>[0]): number[] =>
    Array.from({ length: 21 }, (_, seed) => {
      const began = performance.now();
      generateBoard({ ...options, seed });
      return performance.now() - began;
    });
  console.log("Designing boards, from 21 seeds");
  for (const minutes of [3, 5, 10]) report(`${minutes} minutes for two, median`, median(times({ minutes })), "ms");
  const fine = times({ turns: 66.978705, tolerance: 5e-7, snakes: 5, ladders: 5 });
  report("66.978705 turns within 5e-7, median", median(fine), "ms");
  judge("the slowest", Math.max(...fine), { atMost: 10_000 }, "ms");
}

export function benchOdds(): void {
  const folder = mkdtempSync(join(tmpdir(), "ladders-bench-"));
  try {
    benchSolving("The classic board", JSON.parse(JSON.stringify(boards.classic)), 1, folder);
    benchSolving("10,000 squares, 1,000 jumps of up to 200 squares", largeBoard(200), 0.5, folder);
    benchSolving("10,000 squares, 1,000 jumps of up to 2,000 squares", largeBoard(2000), 0.5, folder);
    benchSolving("10,000 squares, 1,000 jumps of any length", largeBoard(10_000), 0.5, folder);
    benchSimulation(folder);
    benchGeneration();
  } finally {
    rmSync(folder, { recursive: true });
  }
}
