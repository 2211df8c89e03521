import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { analyze, bestPlay, boards, expectedTurns, seededDice, simulate } from "snakes-and-ladders";
import { expect, test } from "vitest";
import { planSimulation } from "../../src/analysis/simulation/simulate.js";
import { highestRest } from "../../src/engine/game/strategy.js";
import { ladders, laddersJson, runBuiltJson, scratchFolder } from "../support/cli.js";
import { played } from "../support/games.js";

const words = (line: string): string[] => line.split(" ");

test("a seed gives the same result on 1, 2 and 3 threads, and in the library", async () => {
  const options = { games: 450_000, seed: "a" };
  expect(planSimulation(boards.classic, options).batches).toBeGreaterThanOrEqual(3);
  const expected = simulate(boards.classic, options);
  for (const threads of [1, 2, 3]) {
    const { json } = await runBuiltJson(words(`simulate --games 450000 --seed a --threads ${threads}`));
    expect(json).toEqual({ ...expected, gamesPerSecond: expect.any(Number) });
  }
});

test("the report fits a screen, and says what a parent asks", async () => {
  const { stdout } = await ladders(words("analyze --players Asha,Ben"));
  const text = stdout.replace(/\s+/g, " ");
  for (const part of ["about 5.2 minutes", "past 44 rounds", "Asha 50.8%, Ben 49.2%", "39.2 turns", "█", "saves"]) {
    expect(text).toContain(part);
  }
  expect(Math.max(...stdout.split("\n").map((line) => line.length))).toBeLessThan(80);
});

test("with questions, the report says how many there are and what it assumes", async () => {
  const { stdout } = await ladders(words("analyze --players Asha,Ben --ask rolls --accuracy 0.9,0.6"));
  const text = stdout.replace(/\s+/g, " ");
  for (const part of ["about 23.5 minutes", "Asha 68.4%", "66.4 questions: Asha 33.3", "Asha 90%, Ben 60%", "1y,1y"]) {
    expect(text).toContain(part);
  }
});

test.each(["analyze", "simulate --games 10", "generate --turns 30"])("%s checks --accuracy", async (command) => {
  const statusFor = async (accuracy: string) =>
    (await ladders(words(`${command} --ask rolls --accuracy ${accuracy}`))).status;
  for (const accuracy of ["0", "90", "0.9,0.6,0.5"]) expect(await statusFor(accuracy)).toBe(1);
  for (const accuracy of ["90%", "0.9,"]) expect(await statusFor(accuracy)).toBe(2);
});

test("--accuracy without --ask gets a warning", async () => {
  expect((await ladders(words("analyze meadow --accuracy 0.5"))).stderr).toContain("--accuracy changes nothing");
});

test("generate aims at the accuracy that it is given", async () => {
  const { json } = await laddersJson(words("generate --turns 50 --ask rolls --accuracy 0.5 --seed a"));
  expect(expectedTurns(json, { accuracy: 0.5 })).toBeCloseTo(50, 1);
});

test("the report says when figures are simulated", async () => {
  const { stdout } = await ladders(words("analyze meadow --capture"));
  expect(stdout.replace(/\s+/g, " ")).toContain("200,000 simulated games, with standard errors");
});

test("the distribution and the squares export as CSV", async () => {
  const table = async (name: string) =>
    (await ladders(words(`analyze --csv ${name}`))).stdout
      .trim()
      .split("\n")
      .map((line) => line.split(","));
  const [[heading, ...turns], squares] = await Promise.all([table("turns"), table("squares")]);
  expect(heading).toEqual(["turn", "chance", "chance by then"]);
  expect(turns.reduce((sum, [turn, chance]) => sum + Number(turn) * Number(chance), 0)).toBeCloseTo(39.2251223, 6);
  expect(squares.map((row) => row.length)).toEqual(new Array(101).fill(7));
  expect(squares[28]?.slice(2, 5)).toEqual(["0", "ladder", "84"]);
});

test("generate prints a board that carries its rules", async () => {
  const { stdout } = await ladders(words("generate --turns 30 --finish bounce --seed a"));
  expect(JSON.parse(stdout).rules).toEqual({ finish: "bounce" });
  expect(Math.abs(expectedTurns(JSON.parse(stdout)) - 30)).toBeLessThanOrEqual(0.01);
});

test("play --minutes plays the board that generate makes", async () => {
  const flags = "--minutes 5 --players 3 --seed a";
  const [board, game] = await Promise.all([
    laddersJson(words(`generate ${flags}`)),
    laddersJson(words(`play --auto ${flags}`)),
  ]);
  expect(Math.abs(Number(analyze(board.json, { players: 3 }).expectedGameRolls) / 50 - 1)).toBeLessThanOrEqual(0.05);
  expect(game.json.players[game.json.ranking[0]].square).toBe(board.json.size);
});

/** Rolls after which a knight's best choice is not the one that rests highest. */
function subtleOpening(): { rolls: number[]; best: number } {
  for (const first of [1, 2, 3, 4, 5, 6]) {
    for (const second of [1, 2, 4, 5, 6]) {
      const rolls = [first, second, 3];
      const game = played({ board: boards.classic, players: [{ name: "Asha", piece: "knight" }] }, ...rolls);
      const best = game.preview(bestPlay(game)).to;
      if (best !== game.preview(highestRest(game)).to) return { rolls, best };
    }
  }
  throw new Error("Best play is greedy in every opening.");
}

test("--rolls chooses by best play", async () => {
  const { rolls, best } = subtleOpening();
  const { json } = await laddersJson(words(`play --players Asha:knight --rolls ${rolls.join()}`));
  expect(json.players[0].square).toBe(best);
});

test("so do bots", async () => {
  const { rolls } = subtleOpening();
  const players = [{ name: "Bot", piece: "knight", bot: true }];
  const game = played({ board: boards.classic, players, dice: seededDice("a") }, ...rolls);
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "game.json"), JSON.stringify(game.toRecord()));
  game.playToEnd(bestPlay);
  const { json } = await laddersJson(words("play --resume game.json --seed a"), { cwd });
  expect(json.moves).toEqual(game.moves);
});

test.each([
  ["analyze --at 100,3", 1, "out-of-range"],
  ["simulate --games 10 --threads 0", 1, "limit"],
  ["generate --turns 2 --size 25 --seed a", 1, "unreachable"],
  ["analyze --csv turns", 2, "usage"],
  ["generate --turns 30 --minutes 5", 2, "usage"],
  ["generate --tolerance 1", 2, "usage"],
  ["generate --snakes 60", 1, "unreachable"],
  ["play classic --minutes 5", 2, "usage"],
])("%s --json is refused", async (line, status, code) => {
  expect(await laddersJson(words(line))).toMatchObject({ status, json: { error: { code } } });
});
