import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ladders, laddersJson, scratchFolder } from "../support/cli.js";

test.each([
  ["render --out b.pdf", /would hold SVG.*print it to PDF/],
  ["render --out b.svg.PNG", /For a PNG.*designer/],
  ["render --out b.json", /\.svg/],
  ["check --out b.xlsx", /\.json or \.csv/],
  ["check --format csv --out b.json", /would hold CSV.*--format/],
  ["check --format json --out b.csv", /would hold JSON.*--format/],
  ["generate --out b.svg", /ladders render/],
  ["play --auto --save game.csv", /\.json/],
])("%s is refused, and writes nothing", async (line, advice) => {
  const cwd = scratchFolder();
  const { status, json } = await laddersJson(line.split(" "), { cwd });
  expect({ status, ...json.error }).toEqual({ status: 1, code: "file", message: expect.stringMatching(advice) });
  expect(readdirSync(cwd)).toEqual([]);
});

test.each([
  ["render --out", "board", "<svg"],
  ["render --out", "B.SVG", "<svg"],
  ["render --out", "tmp.X8f3k", "<svg"],
  ["check --format csv --out", "b.txt", "\ufeffformat,"],
  ["check --out", "b.yaml", "{"],
  ["play --auto --save", "game.sav", "{"],
])("%s %s is written", async (line, name, opening) => {
  const path = join(scratchFolder(), name);
  await ladders([...line.split(" "), path]);
  expect(readFileSync(path, "utf8").slice(0, opening.length)).toBe(opening);
});

test("a game that already has a misleading name goes on under it", async () => {
  const cwd = scratchFolder();
  await ladders(["play", "--rolls", "2", "--save", "game"], { cwd });
  renameSync(join(cwd, "game"), join(cwd, "game.db"));
  await ladders(["play", "--resume", "game.db", "--rolls", "3", "--save", "game.db"], { cwd });
  expect(JSON.parse(readFileSync(join(cwd, "game.db"), "utf8")).rolls).toEqual([{ dice: [2] }, { dice: [3] }]);
});

test.each([
  ["b.json", "{"],
  ["b.csv", "\ufeff"],
])("generate writes a random board to %s, and never replaces it", async (name, opening) => {
  const path = join(scratchFolder(), name);
  writeFileSync(path, "");
  const flags = "--size 64 --snakes 3 --ladders 5 --finish bounce".split(" ");
  const { json: board } = await laddersJson(["generate", ...flags, "--out", path]);
  expect(board).toMatchObject({ size: 64, jumps: { length: 8 }, rules: { finish: "bounce" } });
  expect(readFileSync(path, "utf8")[0]).toBe(opening);

  expect((await laddersJson(["generate", "--out", path])).json.error.code).toBe("file");
  expect((await laddersJson(["check", path])).json.board).toEqual(board);
});
