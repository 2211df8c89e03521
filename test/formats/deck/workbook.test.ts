import { readDeck } from "snakes-and-ladders/formats";
import { expect, test } from "vitest";
import { readUncheckedFile } from "../../../src/formats/board/read.js";
import { workbook } from "../../support/workbooks.js";
import { gist } from "./gist.js";

test("Kahoot's template is read from the sheet that has a header, and its warnings name rows", async () => {
  const header = ["", "Question - max 95 characters", "Answer 1 - max 60 characters", "Answer 2 - max 60 characters"];
  const Quiz = [
    [],
    ["", "Quiz template"],
    [...header, "Time limit (sec) - 5, 10 or 20", "Correct answer(s) - choose at least one"],
    [1, "2 × 3", 5, 6, 20, 2],
    [2],
    [3, "Lost", "x", "y", 20, 4],
  ];
  const { deck, warnings } = await readDeck(workbook({ Help: [["Read me"]], Empty: [], Quiz }));
  expect(deck.questions).toEqual([{ text: "2 × 3", right: ["6"], wrong: ["5"] }]);
  expect(warnings.map(({ message }) => message)).toEqual([
    'Only the sheet "Quiz" was read, and not "Help". To read another, paste its rows.',
    'Line 6: "Lost" was left out. Its key, "4", names none of its options.',
  ]);
});

test.each([
  ["General", 0.1 + 0.2, "0.3"],
  ["0%", 0.07, "7%"],
  ["# ?/?", 1.75, "1 3/4"],
  ['"$"#,##0.00', 2.5, "$2.50"],
  ["0.00\\ [$€-407]", 2.5, "2.50 €"],
  ["0.0", 3.14, "3.14"],
  ["h:mm", 0.3125, "7:30"],
  ["d-mmm", 45_293, "2024-01-02", "!date"],
])("a number in the format %s is read as it is shown", async (code, value, shown, ...warnings) => {
  const file = workbook({ Cards: [["It", { attributes: 's="1"', xml: `<v>${value}</v>` }]] }, [code]);
  expect(await gist(file)).toEqual([`It =${shown}`, ...warnings]);
});

test("styled text, formulas and truth values are read", async () => {
  const raised = '<is><r><t>10</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>2</t></r><rPh><t>x</t></rPh></is>';
  const rows = [
    ["Question", "Answer"],
    [
      { attributes: 't="inlineStr"', xml: raised },
      { attributes: "", xml: "<f>10*10</f><v>100</v>" },
    ],
    ["Ice_x000D_\nfloats", { attributes: 't="b"', xml: "<v>1</v>" }],
  ];
  expect(await gist(workbook({ rows }))).toEqual(["10² =100", "Ice\nfloats =True ~False"]);
});

test("a board is read from a workbook, and its faults name rows", async () => {
  const rows = [["size", 16], [], ["From", "To"], [3, 12], [14, 4]];
  const { board, warnings } = await readUncheckedFile(workbook({ Board: rows, Notes: [["Mine"]] }));
  expect(board).toMatchObject({
    size: 16,
    jumps: [
      { from: 3, to: 12 },
      { from: 14, to: 4 },
    ],
  });
  expect(warnings.map(({ id }) => id)).toEqual(["fileWarning.otherSheets"]);
  await expect(readUncheckedFile(workbook({ Board: [...rows, [], [5, "top"]] }))).rejects.toThrow("Line 7");
});
