import { readBoard } from "snakes-and-ladders/formats";
import { describe, expect, it } from "vitest";
import { parseLinkCode } from "../../src/formats/link/link.js";
import { refusal } from "../support/games.js";

describe("a message's id and parameters are enough to translate it", () => {
  it.each([
    ["3 -> 22\n40", "boardFile.halfAJump", { where: { line: 2 }, found: "40" }],
    ['{"jumps": [[3, "top"]]}', "boardFile.notASquare", { where: "jumps[0]", found: "top" }],
    [
      "-1 -1 4\n-1 -1\n-1 -1 -1",
      "boardFile.gridNotSquare",
      { where: { gridRow: 2 }, found: "-1 -1", squares: 2, rows: 3 },
    ],
    ["2\n31 9", "boardFile.listCutOff", { where: { line: 1 }, found: "2", pairs: 1 }],
    [
      "rows: 5\nrows: 6\n3 -> 22",
      "boardFile.dimensionContradicted",
      { where: { line: 2 }, found: "6", dimension: "rows", earlier: 5 },
    ],
    ['{"mines": [4], "portals": 2}', "boardFile.onlyIgnored", { ignored: ["mines", "portals"] }],
    ["\n".repeat(100_000), "file.tooManyLines", { most: 100_000 }],
  ])("in refusal %#", (text, id, params) => {
    const error = refusal(() => readBoard(text));
    expect([error.id, error.params]).toEqual([id, params]);
    expect(error.faults).toMatchObject([{ id, params }]);
  });

  it.each([
    ["3 -> 22", "boardGuess.size", { size: 100 }],
    ["size 40\nsnake 9, 31", "boardGuess.reversed", { kind: "snake", from: 9, to: 31 }],
    ["size 40\nLadders: 2\n3 -> 22", "boardGuess.jumpCount", { kind: "ladder", stated: 2, listed: 1 }],
    ["size 40\n3 -> 22\nMines:\n4 5", "boardOmission.section", { where: { line: 3 }, found: "Mines:" }],
  ])("in the warning for %j", (text, id, params) => {
    expect(readBoard(text).warnings.map((warning) => [warning.id, warning.params])).toEqual([[id, params]]);
  });

  it("where a column has no name", () => {
    const [{ message, params }] = readBoard("size,40\nfrom,to\n3,22,gold").warnings;
    expect(message).toMatch(/^Line 3: "column 3" was ignored/);
    expect(params.found).toEqual([{ column: 3 }]);
  });

  it("for a link", () => {
    expect(refusal(() => parseLinkCode("1.cut"))).toMatchObject({ id: "link.damaged", params: {} });
  });
});
