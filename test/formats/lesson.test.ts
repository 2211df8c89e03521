import { readFileSync } from "node:fs";
import { deflateSync, strToU8 } from "fflate";
import { describe, expect, it } from "vitest";
import { readBoard, readDeck } from "../../src/formats/index.js";
import { readLesson, writeLesson } from "../../src/formats/lesson/lesson.js";
import { makeCode } from "../../src/formats/link/code.js";
import { parseLessonCode } from "../../src/formats/link/lesson-link.js";
import { makeLinkCode } from "../../src/formats/link/link.js";
import { makeLessonCode } from "../../src/formats/link/make-lesson-link.js";
import { Board, boards } from "../../src/index.js";
import { canonicalDeck } from "../../src/questions/deck.js";
import { refusal } from "../support/games.js";

const sample = (name: string) => readFileSync(new URL(`../samples/${name}`, import.meta.url), "utf8").trim();
const CODE = sample("link-v3.txt").replace(/^.*=/, "");
const FILE = sample("lesson-v1.json");

const board = Board.from({
  name: "Zoë's 🐍",
  size: 20,
  jumps: [{ from: 3, to: 12 }],
  squares: [{ at: 15, effect: "back", count: 2 }],
  labels: [{ at: 5, text: "क्यों" }],
  rules: { finish: "reach", ask: "jumps" },
});
const deck = canonicalDeck(
  [
    {
      text: "The longest river in Africa?",
      right: ["Nile"],
      wrong: ["Congo", "Niger"],
      explanation: "It flows north.",
    },
    { text: "$\\sqrt{2}$, to one place", right: ["1.4"], tolerance: 0.05 },
    { text: "ما اسمك؟" },
  ],
  "Friday",
);
const plain = (lesson) => ({ board: lesson.board.toJSON(), deck: lesson.deck });
const deckOf = (count: number, text: (index: number) => string) =>
  canonicalDeck(Array.from({ length: count }, (_, index) => ({ text: text(index) })));

describe("a link with a deck", () => {
  it("opens from version 3, and comes back as it was made", () => {
    for (const code of [CODE, makeLessonCode({ board, deck })]) {
      expect(plain(parseLessonCode(code))).toEqual(plain({ board, deck }));
    }
  });

  it("is read by the same function as a link without one", () => {
    expect(plain(parseLessonCode(makeLinkCode(boards.classic)))).toEqual({ board: boards.classic.toJSON() });
  });

  it("is refused wherever it is cut short", () => {
    for (let length = 0; length < CODE.length; length++) {
      expect(refusal(() => parseLessonCode(CODE.slice(0, length))).message).toMatch(/a part of it is missing/);
    }
  });

  it.each([
    ["not compressed", strToU8(FILE), "unreadable"],
    ["compressed, and then cut", deflateSync(strToU8(FILE)).subarray(0, 99), "unreadable"],
    ["no lesson", deflateSync(strToU8("[]")), "unreadable"],
    ["too large once unpacked", deflateSync(new Uint8Array(2 ** 21)), "limit"],
  ])("is refused if its contents are %s", (_, bytes, code) => {
    expect(refusal(() => parseLessonCode(makeCode({ version: 3, bytes }))).code).toBe(code);
  });

  it("is not made if it would be too long to send, or too large to open", () => {
    const varied = (index: number) => `${Math.sin(index)} or ${Math.cos(index)}?`;
    expect(makeLessonCode({ board, deck: deckOf(200, varied) })).toBeDefined();
    expect(makeLessonCode({ board, deck: deckOf(400, varied) })).toBeUndefined();
    expect(makeLessonCode({ board, deck: deckOf(1100, () => "a".repeat(1000)) })).toBeUndefined();
  });
});

describe("a lesson file", () => {
  it("opens from version 1, which is what is written", () => {
    expect(plain(readLesson(FILE))).toEqual(plain({ board, deck }));
    expect(writeLesson({ board, deck })).toBe(FILE);
  });

  it("is a board to the reader of boards, and a deck to the reader of decks", async () => {
    const { format, ...rest } = JSON.parse(FILE);
    const reformatted = strToU8(`\ufeff${JSON.stringify({ ...rest, format }, null, 2)}`);
    expect(readBoard(reformatted)).toEqual({ board, players: [], warnings: [] });
    expect(await readDeck(reformatted)).toEqual({ deck, warnings: [] });
  });

  it("gives its board even when its deck is larger than a board file may be", () => {
    expect(readBoard(writeLesson({ board, deck: deckOf(1100, () => "a".repeat(1000)) })).board).toEqual(board);
  });

  it.each([
    [FILE.slice(0, -20), /damaged/],
    [FILE.replace('"version":1', '"version":2'), /lesson format version 2/],
    [FILE.replace('"deck":', '"dock":'), /damaged/],
    [FILE.replace('"size":20', '"size":2'), /squares/],
    [FILE.replace('"deck":', `"deck":${"[".repeat(600_000)}`), /more than 500000 parts/],
  ])("is refused with its fault (%#)", (text, message) => {
    expect(refusal(() => readBoard(text)).message).toMatch(message);
  });
});
