import { Board } from "snakes-and-ladders";
import { readBoard } from "snakes-and-ladders/formats";
import { describe, expect, it } from "vitest";
import { refusal } from "../support/games.js";

const format = "snakes-and-ladders/board";
const sound = { format, version: 1, size: 20, jumps: [{ from: 3, to: 12 }] };
const csv = (settings, jump = "3,12") => `format,${format}\n${settings}\n\nfrom,to\n${jump}\n`;

describe("a file that names our format", () => {
  it.each([
    ["a jump beyond a size that could be a side", { jumps: [{ from: 3, to: 50 }] }, "out-of-range"],
    ["no size", { size: undefined }, "unreadable"],
    ["rows and columns for a size", { size: [5, 4] }, "unreadable"],
    ["version 0", { version: 0 }, "unreadable"],
    ["version 1.5", { version: 1.5 }, "unreadable"],
    ["a null version", { version: null }, "unreadable"],
    ["version 3", { version: 3 }, "newer-version"],
    ["a jump as a pair", { jumps: [[3, 12]] }, "unreadable"],
    ["a rule in another spelling", { rules: { max_rolls: 2 } }, "bad-rules"],
  ])("is refused, as by Board.from, with %s", (_, change, code) => {
    const board = { ...sound, ...change };
    expect(refusal(() => Board.from(board)).code).toBe(code);
    expect(refusal(() => readBoard(JSON.stringify(board), { size: 400 })).code).toBe(code);
  });

  it.each([{ snakes: [[14, 4]] }, { finish: "reach" }, { rows: 2 }, { jumps: [{ from: 3, to: 12, type: "snake" }] }])(
    "means what it means to Board.from with %j, and warns",
    (change) => {
      const { board, warnings } = readBoard(JSON.stringify({ ...sound, ...change }));
      expect(board.toJSON()).toEqual(Board.from({ ...sound, ...change }).toJSON());
      expect(warnings.map(({ code }) => code)).toEqual(["ignored"]);
    },
  );

  it.each([
    ['"size":20', '"size":20,"size":30'],
    ['"to":12', '"to":12,"to":13'],
    ['"jumps"', '"jumps":[],"jumps"'],
  ])("may not repeat %s", (once, twice) => {
    expect(() => readBoard(JSON.stringify(sound).replace(once, twice))).toThrow("given twice");
  });

  it.each([
    [csv("version,1\nsize,20", "3,50"), "out-of-range"],
    [csv("size,20", "3,50"), "out-of-range"],
    [csv("version,1"), "unreadable"],
    [csv("size,5x4"), "unreadable"],
    [`20\nformat,${format}\n3,12`, "unreadable"],
    [csv("version,0\nsize,20"), "unreadable"],
    [`version,3\n${csv("size,20")}`, "newer-version"],
  ])("is refused as the CSV %j", (text, code) => {
    expect(refusal(() => readBoard(text)).code).toBe(code);
  });
});

it("still guesses at a file that names another format", () => {
  const theirs = { format: "theirs", version: 0, size: 20, jumps: [{ from: 3, to: 50 }] };
  expect(readBoard(JSON.stringify(theirs)).board.size).toBe(400);
});
