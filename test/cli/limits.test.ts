import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { terminalLimits } from "../../src/cli/jump-limit.js";
import { commitmentTo } from "../../src/engine/record/proof.js";
import { Game, provableDice } from "../../src/index.js";
import { ladders, laddersJson, runBuilt, scratchFolder } from "../support/cli.js";
import { lowerLimits } from "../support/limits.js";

const words = (line) => line.split(" ");
const run = (count, jumpFrom) => Array.from({ length: count }, (_, index) => jumpFrom(index));

function folderWith(files) {
  const cwd = scratchFolder();
  for (const [name, data] of Object.entries(files)) writeFileSync(join(cwd, name), JSON.stringify(data));
  return cwd;
}

/** A chain from 2 to 2,000, and then snakes back to 1 on five squares in six. */
const chain = {
  size: 3000,
  rules: { chain: true },
  jumps: [
    ...run(1998, (index) => ({ from: index + 2, to: index + 3 })),
    ...run(900, (index) => ({ from: index + 2001, to: 1 })).filter(({ from }) => from % 6 !== 2),
  ],
};

test("a game over long chains stops at the limit on jumps; its record replays, and a longer one is refused", async () => {
  expect(terminalLimits.jumpsInGame).toBe(1_000_000);
  lowerLimits(terminalLimits, { jumpsInGame: 20_000 });
  const cwd = folderWith({ chain });
  const played = await ladders(words("play chain --auto --seed 1 --save game.json"), { cwd });
  expect(played.stdout).toMatch(/A chain of 1,99\d jumps leads to 2000\./);
  expect(played.stdout).toContain("stopped at the limit of 20,000 jumps");
  expect(await ladders(words("replay game.json"), { cwd })).toMatchObject({ status: 0, stdout: played.stdout });

  const record = JSON.parse(readFileSync(join(cwd, "game.json"), "utf8"));
  const input = JSON.stringify({ ...record, rolls: [...record.rolls, { dice: [2] }] });
  for (const command of ["replay -", "play --resume -"]) {
    expect((await laddersJson(words(command), { input })).json.error.code).toBe("limit");
  }
});

test("a game far past that limit, with tens of millions of hops, is verified in a small heap", async () => {
  const secret = "ab".repeat(32);
  const game = new Game({ board: chain, players: ["Asha"], dice: provableDice(secret, ["a"]) });
  game.playToEnd();
  expect(game.moves).toHaveLength(100_000);
  const input = JSON.stringify({
    ...game.toRecord(),
    proof: { secret, commitment: commitmentTo(secret), entropy: ["a"] },
  });
  const { status, stdout } = await runBuilt(words("verify -"), { input, node: ["--max-old-space-size=192"] });
  expect([status, stdout]).toEqual([0, expect.stringContaining("Rolls: 100000.")]);
});

test("a record with more parts than any game is refused before it is parsed", async () => {
  const { json } = await laddersJson(words("replay -"), { input: `[${"{},".repeat(750_000)}` });
  expect(json.error).toMatchObject({ code: "limit", message: expect.stringContaining("parts") });
});

test("a drawing of too many snakes is refused", async () => {
  const jumps = run(1501, (index) => ({ from: 2 * index + 3, to: 2 * index + 2 }));
  const { json } = await laddersJson(words("render -"), { input: JSON.stringify({ size: 10_000, jumps }) });
  expect(json.error).toMatchObject({ code: "limit", message: expect.stringContaining("1500 snakes") });
});

test("bots alone play and save a game of thousands of rolls", async () => {
  const cwd = folderWith({ bare: { size: 4000, jumps: [] } });
  const { json } = await laddersJson(words("play bare --players 0 --bots 10 --seed 1 --save game.json"), { cwd });
  expect(json.moves.length).toBeGreaterThan(10_000);
  expect(JSON.parse(readFileSync(join(cwd, "game.json"), "utf8")).rolls).toHaveLength(json.moves.length);
});

test("a count may have an exponent, as long as it is whole", async () => {
  expect((await laddersJson(words("simulate --games 1.5e2"))).json.games).toBe(150);
  expect((await ladders(words("simulate --games 1.55e1"))).status).toBe(2);
});

test("a board piped in as commands gets one hint", async () => {
  const { stderr } = await ladders(["play"], { input: "2\n62 5\n33 6\nAsha\n" });
  expect(stderr.match(/ladders play -/g)).toHaveLength(1);
});

test("a pace that no sum could hold is refused", async () => {
  const { status, json } = await laddersJson(words("analyze --seconds-per-roll 1e308"));
  expect([status, json.error.message]).toEqual([2, expect.stringContaining("at most 604800")]);
});
