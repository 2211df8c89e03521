import { describe, expect, test } from "vitest";
import { boards } from "../../src/index.js";
import { importList, isClearlyABoard, isClearlyAList } from "../../src/web/designer/labels/pasted-text.js";
import { itemsIn, splitList } from "../../src/web/designer/labels/split-list.js";

describe("a pasted list is split", () => {
  test.each([
    ["lines", "the\r\n\r\n and \r\nsaid\r\n", "the|and|said"],
    ["a spreadsheet's row", "the\tand\t\tsaid\n", "the|and|said"],
    ["a block of cells, row by row", "a\tb\nc\td", "a|b|c|d"],
    ["a cell of two lines", 'cat\n"Say ""hi""\ntwice"\ndog', 'cat|Say "hi" twice|dog'],
    ["quotation marks that are part of the words", '"Hi," she said\n"Bye', '"Hi," she said|"Bye'],
    ["commas", "the, and,said , ice cream,", "the|and|said|ice cream"],
    ["commas over several lines", "the, and,\nsaid, was,\nof", "the|and|said|was|of"],
    ["other scripts' commas", "كتاب، قلم، 猫、犬", "كتاب|قلم|猫|犬"],
    ["sums", "9-2,8-3,7-1", "9-2|8-3|7-1"],
    ["numbers with commas in them", "1,000, 2,5, 30", "1,000|2,5|30"],
    ["lines with a comma each", "Hop, twice\nClap, once", "Hop, twice|Clap, once"],
    ["one sentence", "Red, yellow, or blue?", "Red, yellow, or blue?"],
    ["a short phrase", "Name three things that are red", "Name three things that are red"],
    ["many words with only spaces", "a b c d e f g h i j k l", "a|b|c|d|e|f|g|h|i|j|k|l"],
    ["numbered lines", "1. the\n2) 7 × 8\n3\tsaid", "the|7 × 8|said"],
    ["numbers that do not count the lines", "1. Mai\n3. Juni", "1. Mai|3. Juni"],
    ["bullets", "• the\n- and", "the|and"],
    ["negative numbers", "- 3\n-5", "- 3|-5"],
    ["marks that a file would take for comments", "#1\n// x\n=", "#1|// x|="],
  ])("%s", (_, text, items) => {
    expect(itemsIn(text).join("|")).toBe(items);
  });

  test("as the person chooses, and says if it took the numbering off", () => {
    expect(splitList("a, b, c", "line")).toEqual({ items: ["a, b, c"], hadMarkers: false });
    expect(splitList("1. a, b\n2. c d", "space")).toEqual({ items: ["a", "b", "c", "d"], hadMarkers: true });
  });
});

test.each([
  ["board", JSON.stringify(boards.meadow)],
  ["board", "Look: https://example.test/#play=1.abc.12345678"],
  ["board", "Ladder 3 -> 22\nSnake 31 -> 9"],
  ["board", "From\tTo\n3\t22"],
  ["list", "snake\nladder\nfrom\nto"],
  ["list", "1. snake\n2. jump\n3. go\n4. back"],
  ["either", "9-2\n8-3"],
  ["either", "[2 + 3] × 4\n[1 + 1] × [2]"],
  ["either", "Jump 3 times\nHop 5 times"],
])("it is clearly a %s: %j", (kind, text) => {
  expect([isClearlyABoard(text), isClearlyAList(text)]).toEqual([kind === "board", kind === "list"]);
});

test("a list that would stall the page is refused", () => {
  for (const text of ["a\n".repeat(10_001), "a, ".repeat(40_000)])
    expect(importList(text)).toEqual({ refusal: expect.stringContaining("100,000 characters") });
});
