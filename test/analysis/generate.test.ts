import { analyze, type Board, boards, expectedTurns, generateBoard, type Jump, tuneBoard } from "snakes-and-ladders";
import { expect, test } from "vitest";
import { refusal } from "../support/games.js";

function counts({ jumps }: Board): [snakes: number, ladders: number] {
  const snakes = jumps.filter(({ from, to }) => to < from).length;
  return [snakes, jumps.length - snakes];
}

function crossings(board: Board): number {
  const side = ({ from, to }: Jump, square: number): number => {
    const [a, b, c] = [board.cellOf(from), board.cellOf(to), board.cellOf(square)];
    return (b.column - a.column) * (c.row - a.row) - (b.row - a.row) * (c.column - a.column);
  };
  const parts = (one: Jump, other: Jump): boolean => side(one, other.from) * side(one, other.to) < 0;
  const { jumps } = board;
  return jumps.flatMap((one, at) => jumps.slice(0, at).filter((other) => parts(one, other) && parts(other, one)))
    .length;
}

function expectDrawable(board: Board): void {
  const ends = board.jumps.flatMap(({ from, to }) => [from, to]);
  expect(new Set([1, board.size, ...ends]).size).toBe(ends.length + 2);
  for (const { from, to } of board.jumps) expect(board.cellOf(from).row).not.toBe(board.cellOf(to).row);
  expect(crossings(board)).toBeLessThanOrEqual(board.jumps.length / 3);
  const thirds = new Set(ends.map((square) => Math.ceil((3 * square) / board.size)));
  if (board.jumps.length >= 6) expect(thirds.size).toBe(3);
}

test.each([
  { turns: 20 },
  { turns: 39.2 },
  { turns: 120 },
  { turns: 25, rules: { dice: "2d6" } },
  { turns: 30, rules: { rollAgain: "highest", penalty: "void-turn", finish: "bounce" } },
  { turns: 40, rules: { enterOn: [6], start: 1 } },
  { turns: 22, piece: "knight" },
  { turns: 15, size: 49, snakes: 0, ladders: 3 },
] as const)("a board for %j", (target) => {
  const { snakes = 8, ladders = 8, size = 100, piece } = target as Record<string, never>;
  const board = generateBoard({ ...target, seed: 1 });
  expect(Math.abs(analyze(board, { piece }).expectedTurns - target.turns)).toBeLessThanOrEqual(0.01);
  expect([board.size, ...counts(board)]).toEqual([size, snakes, ladders]);
  expectDrawable(board);
});

test.each([
  { minutes: 2, players: 2 },
  { minutes: 5, players: 2 },
  { minutes: 5, players: 1 },
  { minutes: 10, players: 4, secondsPerRoll: 10 },
  { minutes: 15, players: 3, rules: { dice: "2d6", finish: "bounce" } },
  { minutes: 3, players: 2, rules: { capture: true } },
  { minutes: 5, players: [{ piece: "knight" }, {}] },
] as const)("a board for %j", (target) => {
  const { secondsPerRoll = 6 } = target as Record<string, never>;
  const board = generateBoard({ ...target, seed: 1 });
  const { expectedGameRolls, expectedRounds, rounds90 } = analyze(board, { players: target.players });
  expect(Math.abs((Number(expectedGameRolls) * secondsPerRoll) / 60 / target.minutes - 1)).toBeLessThanOrEqual(0.05);
  expect(rounds90).toBeLessThanOrEqual(1.5 * Number(expectedRounds));
  expect(Math.min(...counts(board))).toBeGreaterThanOrEqual(board.size / 25);
  expectDrawable(board);
});

test("a seed gives the same board, and another seed another", () => {
  const made = (seed: string) => generateBoard({ minutes: 4, seed }).toJSON();
  expect(made("a")).toEqual(made("a"));
  expect(made("a")).not.toEqual(made("b"));
});

test("five snakes and five ladders take 66.978705 turns", () => {
  const board = generateBoard({ turns: 66.978705, tolerance: 5e-7, snakes: 5, ladders: 5, seed: "ponder" });
  expect(Math.abs(expectedTurns(board) - 66.978705)).toBeLessThanOrEqual(5e-7);
  expect(counts(board)).toEqual([5, 5]);
});

test("a target out of reach is refused with the nearest board", () => {
  const { code, message, nearest } = refusal(() => generateBoard({ turns: 2, size: 36, seed: 1 }));
  expect(code).toBe("unreachable");
  expect(message).toContain(
    `The nearest takes ${Number(expectedTurns(nearest ?? boards.classic).toPrecision(10))} turns`,
  );
  expect(refusal(() => generateBoard({ turns: 9, size: 16, snakes: 8, seed: 1 }))).toMatchObject({ code });
});

test("tuning meets the target, and moves no pinned jump and few others", () => {
  const pinned = [1, 28, 87];
  const board = tuneBoard(boards.classic, { turns: 30, pinned });
  const isKept = ({ from, to }: Jump): boolean => board.jumps.some((jump) => jump.from === from && jump.to === to);
  const kept = boards.classic.jumps.filter(isKept).map(({ from }) => from);
  expect(Math.abs(expectedTurns(board) - 30)).toBeLessThanOrEqual(0.01);
  expect(counts(board)).toEqual(counts(boards.classic));
  expect(kept).toEqual(expect.arrayContaining(pinned));
  expect(kept.length).toBeGreaterThanOrEqual(12);
});

test("tuning to minutes, to what a board already takes, and with everything pinned", () => {
  const timed = tuneBoard(boards.classic, { minutes: 4, players: 2 });
  expect(Math.abs(Number(analyze(timed).expectedGameRolls) / 40 - 1)).toBeLessThanOrEqual(0.05);
  expect(tuneBoard(boards.classic, { turns: 39.22 }).jumps).toEqual(expect.arrayContaining([...boards.classic.jumps]));
  const pinned = boards.gentle.jumps.map(({ from }) => from);
  expect(refusal(() => tuneBoard(boards.gentle, { turns: 20, pinned })).code).toBe("unreachable");
});
