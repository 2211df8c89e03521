import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { ladders, laddersJson, runBuiltJson, scratchFolder } from "../support/cli.js";

const COUNTED = "16\n1\n14 4\n1\n3 12\n2\nAsha Rao\nBen\n";

describe("check", () => {
  it("shows what it read, with its guesses on standard error", async () => {
    const run = await ladders(["check", "-"], { input: "name: Garden\n3 -> 12\nSnake 4 to 14\nskip 7\n" });
    expect(run.status).toBe(0);
    expect(run.stdout).toBe(
      "Garden: 100 squares, in rows of 10\nLadders 1   3→12\nSnakes 1    14→4\nSquares 1   7:skip\n\nNo faults.\n",
    );
    expect(run.stderr).toMatch(/wrong way.*\n.*100 squares were assumed/);
  });

  it("shows the board beside a fault that comes from the rules", async () => {
    const run = await ladders(["check", "gentle", "--dice", "2d6"]);
    expect(run).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("4→14"),
      stderr: expect.stringContaining("99"),
    });
  });

  it("prints only the canonical form with --format, rule flags included", async () => {
    const { stdout } = await ladders(["check", "-", "--format", "json", "--chain"], { input: COUNTED });
    expect(JSON.parse(stdout)).toMatchObject({ format: "snakes-and-ladders/board", size: 16, rules: { chain: true } });
    const csv = await ladders(["check", "-", "--format", "csv"], { input: COUNTED });
    expect(csv.stdout).toMatch(/^format,.*\nsnake,14,4,\nladder,3,12,\n$/s);
  });

  it.each([
    ["out.csv", "\ufeffformat,"],
    ["out.json", "{"],
  ])("writes %s, and reads it back", async (name, opening) => {
    const path = join(scratchFolder(), name);
    const written = await laddersJson(["check", "meadow", "--out", path]);
    expect(readFileSync(path, "utf8").startsWith(opening)).toBe(true);
    expect((await laddersJson(["check", path])).json).toEqual(written.json);
  });

  it("names the built-in boards when there is no such file", async () => {
    expect(await ladders(["check", "clasic"])).toMatchObject({ status: 1, stderr: expect.stringContaining("classic") });
  });
});

it("plays with the names in a file of counted lists, unless others are given", async () => {
  const path = join(scratchFolder(), "input.txt");
  writeFileSync(path, COUNTED);
  const namesWith = async (...flags: string[]) =>
    (await laddersJson(["play", path, "--rolls", "3", ...flags])).json.players.map(
      ({ name }: { name: string }) => name,
    );
  expect(await namesWith()).toEqual(["Asha Rao", "Ben"]);
  expect(await namesWith("--players", "Cy,Di")).toEqual(["Cy", "Di"]);
});

describe("with a heap of 256 MB", () => {
  const check = (input: string) => runBuiltJson(["check", "-"], { input, node: ["--max-old-space-size=256"] });
  const times = (count: number, write: (index: number) => string) =>
    Array.from({ length: count }, (_, index) => write(index)).join("\n");

  it.each([
    ["more than 1 MiB", "3,22\n".repeat(220_000)],
    ["200,000 rows", "3,22\n".repeat(200_000)],
    ["deep JSON", `${"[".repeat(21)}${"]".repeat(21)}`],
    ["deep YAML", times(21, (depth) => `${" ".repeat(depth)}a:`)],
    ["very deep YAML", `jumps: ${"[".repeat(1_000_000)}`],
    ["aliases that multiply", `a0: &a0 [1, 2]\n${times(12, (n) => `a${n + 1}: &a${n + 1} [${`*a${n}, `.repeat(9)}]`)}`],
    ["an alias within itself", "jumps: &a [*a]"],
  ])("refuses %s", async (_, input) => {
    expect(await check(input)).toMatchObject({ status: 1, json: { error: { code: "limit" } } });
  });

  it("reads YAML with a jump on nearly each of 10,000 squares", async () => {
    const jumps = times(9998, (n) => `  - type: ladder\n    from: ${n + 1}\n    to: ${n + 2}`);
    const { json } = await check(`size: 10000\nrules:\n  finish: reach\njumps:\n${jumps}`);
    expect(json.board.jumps).toHaveLength(9998);
  });
});
