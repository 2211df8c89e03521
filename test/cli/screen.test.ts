import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import stringWidth from "string-width";
import { describe, expect, it } from "vitest";
import { drawCardFrame, drawFrame } from "../../src/cli/play/screen/frame.js";
import { inColour, plain } from "../../src/cli/terminal/style.js";
import { boards, Game } from "../../src/index.js";
import { laddersJson, scratchFolder, spawnBuilt } from "../support/cli.js";

function frameOf(game, changes = {}, paint = plain) {
  const state = {
    squares: game.squares,
    seat: 0,
    targets: [],
    messages: ["word ".repeat(60)],
    prompt: "Go",
    keys: "q",
  };
  return drawFrame(game, { ...state, ...changes }, { width: 80, height: 24 }, paint);
}

describe("the frame", () => {
  it("shows every square of the classic board, and where each jump leads", () => {
    const lines = frameOf(new Game({ players: ["Asha", "Ben"] }), { squares: [25, 25] });
    const under = (square) => {
      const row = lines.findIndex((line) => line.includes(`│${square} `));
      const column = lines[row].indexOf(`│${square} `);
      return lines[row + 1].slice(column + 1, column + 6).trim();
    };
    for (const { from, to } of boards.classic.jumps) expect(under(from)).toBe(`${to > from ? "▲" : "▼"}${to}`);
    expect([under(25), under(26), under(100)]).toEqual(["AB", "", "HOME"]);
  });

  it.each([4, 20, 47, 100, 400, 10_000])("fits 80 by 24 with %i squares and 40 wide names on one", (size) => {
    const game = new Game({ board: { size, jumps: [] }, players: new Array(40).fill("李".repeat(40)) });
    const lines = frameOf(game, { squares: new Array(40).fill(size - 1), seat: 39 }, inColour);
    expect(lines.length).toBeLessThanOrEqual(24);
    expect(Math.max(...lines.map((line) => stringWidth(line)))).toBeLessThanOrEqual(80);
    expect(stripVTControlCharacters(lines.slice(0, -4).join("\n"))).toMatch(new RegExp(`^[←→].* ${size - 1}\\b`, "m"));
  });

  it("shows counts, and the start of each label", () => {
    const squares = ["back", "forward", "skip"].map((effect, at) => ({ at: 5 + at, effect, count: 2 + at }));
    const board = { size: 16, jumps: [], squares, labels: [{ at: 8, text: "\x1b[2Jbecause" }] };
    expect(frameOf(new Game({ board, players: ["Asha"] })).join("\n")).toMatch(/│\ufffd\[2Jbeca…│skip4 +│\+3 +│-2 /);
  });

  it("fits the longest card, and scrolls to its end", () => {
    const game = new Game({ players: ["Asha"] });
    const lines = [{ text: "李".repeat(1000) }, { bullet: "j) ", text: "last" }];
    const card = { title: "李".repeat(50), lines, typed: "x".repeat(1000), keys: "q", scroll: 999 };
    const frame = drawCardFrame(game, { squares: [0], seat: 0, targets: [] }, card, { width: 80, height: 24 }, plain);
    expect(frame.lines.slice(0, -3).map((line) => stringWidth(line))).toEqual(new Array(21).fill(79));
    expect([frame.lines.length, frame.lines.at(-5)]).toEqual([24, expect.stringContaining("j) last")]);
  });
});

describe("play, by keys", () => {
  function onTerminal(args, env = {}) {
    const cwd = scratchFolder();
    const node = ["--import", new URL("../support/fake-terminal.js", import.meta.url).href];
    const run = spawnBuilt(["play", ...args], { cwd, node, env: { TERM: "xterm", ...env } });
    const sees = (text) =>
      expect.poll(() => run.seen.stdout.split("\x1b[H").at(-1), { timeout: 20_000 }).toContain(text);
    const saved = async (file) => (await laddersJson(["replay", file], { cwd })).json;
    return { ...run, sees, saved, press: (keys) => run.child.stdin.write(keys) };
  }

  it("shows the whole warning of an endless game, above the first prompt", async () => {
    const terminal = onTerminal("--capture --enter-on 1,6 --enter-at first --players 30".split(" "));
    await terminal.sees("may never end");
    await terminal.sees("fewer players.");
  });

  it("asks who is playing, then plays to a win", async () => {
    const terminal = onTerminal(["meadow"]);
    await terminal.sees("Who is playing?");
    terminal.press("Asha\r");
    await terminal.sees("How many computer players?");
    terminal.press("\r");
    await terminal.sees("Asha, it is your roll.");
    await terminal.sees("Bot 1");
    terminal.press(" ".repeat(300));
    await terminal.sees("wins! ★");
    terminal.press("q");
    expect(await terminal.ended).toMatchObject({ status: 0, stdout: expect.stringContaining("\x1b[?1049l") });
  });

  it("chooses, undoes, and offers to save before quitting", async () => {
    const terminal = onTerminal(["--players", "Asha:bishop", "--start", "1", "--dice", "1d2", "--seed", "1"]);
    terminal.press(" ");
    await terminal.sees("Land on: [1]");
    terminal.press("1 1uq");
    await terminal.sees("This game is not saved.");
    terminal.press("s");
    expect((await terminal.ended).stderr).toContain("--resume ladders-game.json");
    expect((await terminal.saved("ladders-game.json")).moves).toMatchObject([{ chosen: true }]);
  });

  it("takes a typed answer, shows the right one, and lets the marking be overruled", async () => {
    const deck = join(scratchFolder(), "deck.json");
    writeFileSync(deck, JSON.stringify({ questions: [{ text: "Summer?", right: ["été"] }] }));
    const terminal = onTerminal(["--players", "Asha", "--deck", deck, "--save", "g.json"]);
    terminal.press("  \rqué us?!\x7f\r");
    await terminal.sees("Answer given: qué us? ");
    await terminal.sees("The answer is: été");
    terminal.press("o q");
    expect((await terminal.ended).stdout).toMatch(/Standings: 1st Asha on \d+\.\n\nAsha: 1 of 1 right\.\n$/);
  });

  it("keeps the game on Ctrl-C in mid-move, and uses no colour under NO_COLOR", async () => {
    const terminal = onTerminal(["--players", "Asha", "--save", "g.json"], { NO_COLOR: "1" });
    await terminal.sees("it is your roll");
    terminal.press(" ");
    await terminal.sees("Asha rolled");
    terminal.press("\x03");
    expect((await terminal.ended).stdout).not.toMatch(/\[[\d;]+m/);
    expect((await terminal.saved("g.json")).moves).toHaveLength(1);
  });
});
