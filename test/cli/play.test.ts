import { lstatSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { Game } from "../../src/index.js";
import { ladders, laddersJson, scratchFolder, spawnBuilt } from "../support/cli.js";

describe("play, unattended", () => {
  it("plays the same game to a win from the same seed", async () => {
    const [first, again, other] = await Promise.all(
      ["a", "a", "b"].map((seed) => laddersJson(["play", "--auto", "--seed", seed, "--players", "3"])),
    );
    expect(first.json).toMatchObject({ status: "finished", endedBy: "win", current: null });
    expect(again.json).toEqual(first.json);
    expect(other.json.moves).not.toEqual(first.json.moves);
  });

  it("tells each move in words", async () => {
    const { stdout } = await ladders(["play", "--players", "Sam,Sam", "--capture", "--rolls", "4,4,1,2"]);
    expect(stdout.split("\n")).toEqual([
      "Sam (1) rolled 4. On to 4. Up the ladder to 14!",
      "Sam (2) rolled 4. On to 4. Up the ladder to 14! Sam (1) goes back to the start!",
      "Sam (1) rolled 1. On to 1. Up the ladder to 38!",
      "Sam (2) rolled 2. On to 16. Oh no! Down the snake to 6.",
      "",
      "Sam (1) on 38, Sam (2) on 6.",
      "Sam (1) is to roll.",
      "",
    ]);
  });

  it("warns of rolls left after the end", async () => {
    const { json, stderr } = await laddersJson(["play", "meadow", "--players", "1", "--rolls", "2,6,6,1,1"]);
    expect(json.moves).toHaveLength(3);
    expect(stderr).toContain("last 2 rolls were ignored");
  });

  it("lets flags override a named set, and that a board's own rules", async () => {
    const cwd = scratchFolder();
    const board = { size: 30, jumps: [], rules: { capture: true, finish: "reach", chain: true } };
    const flags = ["--rules", "two-dice", "--dice", "2d4", "--no-capture", "--rolls", "", "--save", "g.json"];
    await ladders(["play", "-", ...flags], { cwd, input: JSON.stringify(board) });
    const { rules } = JSON.parse(readFileSync(join(cwd, "g.json"), "utf8"));
    expect(rules).toMatchObject({ capture: false, finish: "bounce", dice: "2d4", chain: true });
  });

  it("adds bots after the people", async () => {
    const { json } = await laddersJson(["play", "--bots", "2", "--rolls", ""]);
    expect(json.players.map(({ name, bot }) => [name, bot])).toEqual([
      ["Player 1", undefined],
      ["Bot 1", true],
      ["Bot 2", true],
    ]);
  });

  it("keeps control characters away from the terminal, and intact in JSON", async () => {
    const name = "A\x1b[2J\x9b\r\u202eB";
    const args = ["play", "--players", name, "--rolls", "2"];
    const runs = await Promise.all([ladders(args), laddersJson(args), ladders([name]), ladders(["play", name])]);
    for (const { stdout, stderr } of runs) expect((stdout + stderr).replaceAll("\n", "")).not.toMatch(/\p{Cc}|\u202e/u);
    expect(runs[1].json.players[0].name).toBe(name);
  });

  it("leaves quietly when its reader does", async () => {
    const { child, ended } = spawnBuilt(["play", "--auto", "--players", "40", "--play-on"]);
    child.stdout.destroy();
    expect(await ended).toMatchObject({ status: 0, stderr: "" });
  });

  it.each([
    [["--rolls", "4,x"], 1, "bad-roll", "Roll 2"],
    [["--rolls", "3+4"], 1, "bad-roll", "1d6"],
    [["--rolls", "3:9"], 1, "bad-choice", "only on 3"],
    [["--ask", "rolls", "--rolls", "4,2y"], 1, "bad-answer", "Roll 1"],
    [["--ask", "rolls", "--rolls", "4:4"], 1, "bad-answer", "4y"],
    [["--ask", "jumps", "--rolls", "2y"], 1, "bad-answer", "No question"],
    [["--ask", "rolls", "--rolls", "4n:4"], 1, "bad-choice", "cannot land"],
    [["--ask", "rolls", "--auto", "--accuracy", "0"], 1, "bad-rules", "above 0"],
    [["--deck", "times-13"], 1, "file", "times-2,5,10"],
    [["--at", "100,0"], 1, "out-of-range", "100"],
    [["--at", "10", "--players", "2"], 2, "usage", "each player"],
    [["--deck", "counting", "--deck", "times", "--players", "3"], 2, "usage", "each person"],
    [["--finish", "soon"], 1, "bad-rules", "soon"],
    [["--max-rolls", "101"], 1, "bad-rules", "1 to 100"],
    [["--dice", "11d6"], 1, "limit", "10 dice"],
    [["--players", "0"], 1, "limit", "at least 1"],
    [["--players", "99999999999"], 1, "limit", "40"],
    [["--players", "A,,B"], 1, "limit", "1 to 40"],
    [["--players", "A:dragon"], 1, "unknown-kind", "dragon"],
    [["nowhere.json"], 1, "file", "classic"],
    [["--auto", "--save", "no/such/folder.json"], 1, "file", "no such file or folder"],
    [["--bots", "many"], 2, "usage", "whole number"],
    [["--fly"], 2, "usage", "--fly"],
    [["gentle", "--resume", "g.json"], 2, "usage", "keeps its own board"],
  ])("refuses %j", async (args, status, code, mention) => {
    const run = await laddersJson(["play", ...args]);
    expect(run).toMatchObject({ status, json: { error: { code, message: expect.stringContaining(mention) } } });
    expect(run.stderr).toMatch(/^Error: /);
  });
});

describe("saving", () => {
  it("keeps the page's pictures when it saves a resumed game", async () => {
    const [cwd, pictures] = [scratchFolder(), ["bee", "fox"]];
    const record = new Game({ players: ["Asha", "Ben"] }).toRecord();
    writeFileSync(join(cwd, "g.json"), JSON.stringify({ ...record, pictures }));
    const { stderr } = await ladders("play --resume g.json --rolls 3 --save g.json".split(" "), { cwd });
    expect(stderr).toBe("");
    expect(JSON.parse(readFileSync(join(cwd, "g.json"), "utf8"))).toMatchObject({ pictures, rolls: [{ dice: [3] }] });
  });

  it("resumes and replays to the same game as one that was never stopped", async () => {
    const cwd = scratchFolder();
    const setUp = ["play", "--players", "Asha:knight,Ben", "--seed", "s"];
    const whole = await laddersJson([...setUp, "--auto"]);
    await ladders([...setUp, "--save", "g.json"], { cwd, input: "\n\n" });
    const resume = ["play", "--resume", "g.json", "--seed", "s", "--auto", "--save", "g.json"];
    expect((await laddersJson(resume, { cwd })).json).toEqual(whole.json);
    expect((await laddersJson(["replay", "g.json"], { cwd })).json).toEqual(whole.json);
    expect(readdirSync(cwd)).toEqual(["g.json"]);
  });

  it("writes through a link, not over it", async () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, "real.json"), "");
    symlinkSync("real.json", join(cwd, "link.json"));
    await ladders(["play", "--rolls", "2", "--save", "link.json"], { cwd });
    expect(lstatSync(join(cwd, "link.json")).isSymbolicLink()).toBe(true);
    expect((await laddersJson(["replay", "real.json"], { cwd })).json.moves).toHaveLength(1);
  });

  it("does not save over a board, or start afresh over an unfinished game", async () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, "board.json"), '{"size":9,"jumps":[]}');
    await ladders(["play", "--rolls", "2", "--save", "g.json"], { cwd });
    for (const file of ["board.json", "g.json"]) {
      const before = readFileSync(join(cwd, file), "utf8");
      expect((await laddersJson(["play", "--save", file], { cwd })).json.error.code).toBe("file");
      expect(readFileSync(join(cwd, file), "utf8")).toBe(before);
    }
  });

  it("keeps a game that the page stopped, and goes on with it by hand, unless it has a proof", async () => {
    const cwd = scratchFolder();
    const stored = () => JSON.parse(readFileSync(join(cwd, "g.json"), "utf8"));
    const resume = (...flags) => ladders(["play", "--resume", "g.json", ...flags], { cwd, input: "\nq\n" });
    await ladders(["play", "--rolls", "2", "--save", "g.json"], { cwd });
    const stopped = { ...stored(), result: { ...stored().result, endedBy: "host" } };

    writeFileSync(join(cwd, "g.json"), JSON.stringify(stopped));
    expect((await laddersJson(["play", "--save", "g.json"], { cwd })).json.error.code).toBe("file");
    expect(JSON.parse((await resume("--json")).stdout).endedBy).toBe("host");
    await resume();
    expect(stored()).toMatchObject({ rolls: [{ dice: [2] }, {}], result: { endedBy: null } });

    const online = { ...stopped, proof: { commitment: "c", secret: "s", entropy: [] } };
    writeFileSync(join(cwd, "g.json"), JSON.stringify(online));
    await resume();
    expect(stored()).toEqual(online);
  });

  it.for([["replay"], ["verify"], ["play", "--auto", "--resume"]])(
    "%s warns of a field that it ignores",
    async (args) => {
      const record = JSON.parse(readFileSync(new URL("../samples/record-proof-v1.json", import.meta.url), "utf8"));
      record.players[0].peice = "knight";
      const { status, stderr } = await ladders([...args, "-"], { input: JSON.stringify(record) });
      expect([status, stderr]).toEqual([0, expect.stringContaining('has no "peice"')]);
    },
  );

  it("refuses a record that is cut off", async () => {
    const { json } = await laddersJson(["replay", "-"], { input: '{"format": "snakes-and-ladders/record", "ver' });
    expect(json.error).toMatchObject({ code: "bad-record", message: expect.stringContaining("cut off") });
  });
});

describe("play, by lines", () => {
  it("rolls, undoes past a bot, and stops with its input", async () => {
    const { json, stderr } = await laddersJson(["play", "--bots", "1", "--seed", "1"], { input: "\n\n\nu\n" });
    expect(json.moves.map(({ seat }) => seat)).toEqual([0, 1, 0, 1]);
    expect(stderr).toContain("--auto");
  });

  it.each(["SIGINT", "SIGKILL"])("has saved every move shown when it gets %s", async (signal) => {
    const cwd = scratchFolder();
    const { child, seen, ended } = spawnBuilt(["play", "--save", "g.json"], { cwd });
    child.stdin.write("\n\n\n");
    await expect.poll(() => seen.stdout.match(/ rolled /g)?.length, { timeout: 20_000 }).toBe(3);
    child.kill(signal);
    await ended;
    expect((await laddersJson(["replay", "g.json"], { cwd })).json.moves).toHaveLength(3);
  });
});
