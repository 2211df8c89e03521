import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { makeLinkCode, parseLinkCode } from "../../src/formats/link/link.js";
import { Board, boards } from "../../src/index.js";
import { anyBoard, anyRules, unlessRefused } from "../support/arbitraries.js";
import { refusal } from "../support/games.js";

const SAMPLE = readFileSync(new URL("../samples/link-v1.txt", import.meta.url), "utf8").trim();
const CODE = SAMPLE.slice(SAMPLE.indexOf("=") + 1);
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_.%= ";

test("any board comes back from its link, which needs no escaping", () => {
  const names = fc.string({ unit: "grapheme", maxLength: 12 });
  fc.assert(
    fc.property(anyBoard(120), anyRules, names, (data, rules, name) => {
      const board = unlessRefused(() => Board.from({ ...data, rules, name }));
      fc.pre(board !== undefined);
      const code = makeLinkCode(board);
      expect(encodeURIComponent(code)).toBe(code);
      expect(parseLinkCode(code).toJSON()).toEqual(board.toJSON());
    }),
    { seed: 1, numRuns: 100 },
  );
});

test("a version 1 link opens", () => {
  expect(parseLinkCode(CODE).toJSON()).toMatchObject({
    name: "Zoë's 🐍",
    size: 47,
    columns: 7,
    jumps: [
      { from: 3, to: 22 },
      { from: 31, to: 9 },
    ],
    squares: [{ at: 12, effect: "skip" }],
    rules: { finish: "reach" },
  });
});

test("a link with one character changed, added or lost, or cut short, never gives another board", () => {
  const board = JSON.stringify(parseLinkCode(CODE));
  const others = [...CODE].flatMap((_, at) => {
    const [head, tail] = [CODE.slice(0, at), CODE.slice(at + 1)];
    const changed = [...LETTERS].map((letter) => head + letter + tail);
    return [head, tail, head + tail, `${head}A${CODE.slice(at)}`, ...changed];
  });
  const opened = others.flatMap((code) => unlessRefused(() => JSON.stringify(parseLinkCode(code))) ?? []);
  expect(new Set(opened)).toEqual(new Set([board]));
});

test("a damaged link says what to do", () => {
  expect(refusal(() => parseLinkCode(CODE.slice(0, -1))).message).toMatch(/damaged.*whole link/);
});

test("punctuation after a link is ignored", () => {
  expect(parseLinkCode(`${makeLinkCode(boards.classic)}).`).name).toBe("Classic");
});

test("a newer version is refused by name", () => {
  expect(refusal(() => parseLinkCode("4.anything"))).toMatchObject({
    code: "newer-version",
    message: expect.stringContaining("link format version 4"),
  });
});
