import { expect, test } from "vitest";
import { ladders, laddersJson, scratchFolder } from "../support/cli.js";

const RULES = "--capture --enter-on 1,6 --enter-at first".split(" ");
const WARNING = /^Warning: With capture and 30 players this game may never end.*--no-capture/;

test("check warns for the players that it is given", async () => {
  const crowd = await laddersJson(["check", ...RULES, "--players", "30"]);
  expect(crowd).toMatchObject({ status: 0, stderr: expect.stringMatching(WARNING) });
  expect(crowd.json.warnings).toMatchObject([{ code: "endless" }]);
  expect(await laddersJson(["check", ...RULES])).toMatchObject({ stderr: "", json: { warnings: [] } });
});

test("check refuses a kind of piece that play would", async () => {
  expect((await laddersJson(["check", "--players", "Asha:dragon"])).json.error.code).toBe("unknown-kind");
});

test("play counts the bots, takes the board's own rules, and warns again on resuming", async () => {
  const cwd = scratchFolder();
  await ladders(["check", ...RULES, "--out", "board.json"], { cwd });
  const first = await ladders("play board.json --bots 29 --rolls 1 --save game.json".split(" "), { cwd });
  expect(first).toMatchObject({ status: 0, stderr: expect.stringMatching(WARNING) });
  expect((await ladders(["play", "--resume", "game.json", "--rolls", "1"], { cwd })).stderr).toMatch(WARNING);
});

test("generate warns of the board that it made", async () => {
  expect((await ladders(["generate", ...RULES, "--players", "30", "--seed", "a"])).stderr).toMatch(WARNING);
});
