import { readFileSync } from "node:fs";
import fc from "fast-check";
import Papa from "papaparse";
import { Board, type BoardData } from "snakes-and-ladders";
import { readBoard, writeBoard } from "snakes-and-ladders/formats";
import { describe, expect, it } from "vitest";
import { anyBoard, anyRules, unlessRefused } from "../support/arbitraries.js";
import { lessonBoard } from "../support/lesson-board.js";

const SEEDED = { seed: 909, numRuns: 150 };

const anyText = fc.oneof(
  fc.string(),
  fc.string({ unit: "binary" }),
  fc.constantFrom("snake", "ladder", "Skip", "roll again", "size", "total", "from", "up", "null", "12", "3 -> 22", ""),
  fc.constantFrom("=1+1", "@a", "-2", "+3", "\t=a", "a = [1]", "a: [1]", "from;to", "«a»", "# a", "```", "a\n- b: c"),
  fc.constantFrom("again", "go back 3", "9-2", "label", "Square, Word", "red, green", '"quoted"', " padded "),
);

const anyWholeBoard: fc.Arbitrary<BoardData> = fc
  .record({
    board: anyBoard(120),
    name: fc.option(anyText, { nil: undefined }),
    rules: fc.oneof(fc.constant({}), anyRules),
    ownEffect: anyText.filter(Boolean),
    texts: fc.array(
      anyText.filter((text) => text.trim() !== ""),
      { maxLength: 4 },
    ),
  })
  .map(({ board, name, rules, ownEffect, texts }) => {
    const squares = board.squares?.map((square) => (square.at % 2 ? square : { at: square.at, effect: ownEffect }));
    return { ...board, name, rules, squares, labels: texts.map((text, index) => ({ at: index + 1, text })) };
  });

describe.each(["json", "csv"] as const)("a board written as %s", (format) => {
  it("is read back the same, with no warning", () => {
    const property = fc.property(anyWholeBoard, (board) => {
      const read = readBoard(new TextEncoder().encode(writeBoard(board, format)));
      expect([read.board.toJSON(), read.warnings]).toEqual([Board.from(board).toJSON(), []]);
    });
    fc.assert(property, SEEDED);
  });

  it("opens in version 2, and is written as it was", () => {
    const text = readFileSync(new URL(`../samples/board-v2.${format}`, import.meta.url), "utf8");
    const { board, warnings } = readBoard(text);
    expect([board.toJSON(), warnings]).toEqual([{ ...lessonBoard, version: 2 }, []]);
    expect(writeBoard(board, format)).toBe(text);
  });

  it("still opens in version 1", () => {
    const { board, warnings } = readBoard(readFileSync(new URL(`../samples/board-v1.${format}`, import.meta.url)));
    expect(warnings).toEqual([]);
    expect(board).toMatchObject({
      name: "Garden",
      size: 36,
      columns: 6,
      jumps: [
        { from: 3, to: 16 },
        { from: 27, to: 10 },
      ],
      squares: [
        { at: 12, effect: "skip" },
        { at: 20, effect: "again" },
      ],
      rules: { finish: "reach" },
    });
  });
});

it("never starts a spreadsheet formula, whichever separator the spreadsheet expects", () => {
  const property = fc.property(anyWholeBoard, fc.constantFrom(",", ";", "\t"), (board, delimiter) => {
    const cells = Papa.parse<string[]>(writeBoard(board, "csv"), { delimiter }).data.flat();
    expect(cells.filter((cell) => /^\s*[=+@-]/.test(cell))).toEqual([]);
  });
  fc.assert(property, { ...SEEDED, examples: [[{ name: "a;=1+1", size: 4, jumps: [] }, ";"]] });
});

it("gives a board or a coded refusal for random bytes", () => {
  const anyByte = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from("{}[](),:;=-\"'#&*!|\n\t 019")));
  const read = (bytes: number[]) => void unlessRefused(() => readBoard(Uint8Array.from(bytes)));
  fc.assert(fc.property(fc.array(anyByte, { size: "medium" }), read), SEEDED);
});
