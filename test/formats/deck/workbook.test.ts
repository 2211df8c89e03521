import { Zip, ZipDeflate, ZipPassThrough } from "fflate";
import { readDeck } from "snakes-and-ladders/formats";
import { expect, test } from "vitest";
import { readUncheckedFile } from "../../../src/formats/board/read.js";
import { workbook, workbookParts, zipped } from "../../support/workbooks.js";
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
  ["hh:mm:ss", 0.3125, "07:30:00"],
  ["[$-409]h:mm\\ AM/PM;@", 15.5 / 24, "3:30 PM"],
  ["h:mm a/p", 0.5 / 24, "12:30 a"],
  ['h" h "mm', 15.5 / 24, "15 h 30"],
  ["[mm]:ss", 1.5 / 24, "90:00"],
  ["d-mmm", 45_293, "2024-01-02", "!date"],
])("a number in the format %s is read as it is shown", async (code, value, shown, ...warnings) => {
  const file = workbook({ Cards: [["It", { attributes: 's="1"', xml: `<v>${value}</v>` }]] }, [code]);
  expect(await gist(file)).toEqual([`It =${shown}`, ...warnings]);
});

test.each([
  [18, 15.5 / 24, "3:30 PM"],
  [19, 0.5, "12:00:00 PM"],
  [45, 90 / 86_400, "01:30"],
  [46, 1.25, "30:00:00"],
  [47, 90.5 / 86_400, "01:30.5"],
])("a time in the built-in format %i is read as it is shown", async (id, value, shown) => {
  const parts = workbookParts({ Cards: [["It", { attributes: 's="0"', xml: `<v>${value}</v>` }]] });
  const styles = `<styleSheet><cellXfs><xf numFmtId="${id}"/></cellXfs></styleSheet>`;
  expect(await gist(zipped({ ...parts, "xl/styles.xml": styles }))).toEqual([`It =${shown}`]);
});

test("a workbook that was written as a stream, with its sizes after each part, is read", async () => {
  const chunks = [];
  const zip = new Zip((_, chunk) => chunks.push(chunk));
  for (const [path, xml] of Object.entries(workbookParts({ Cards: [["été", "summer"]] }))) {
    const entry = path.includes("sheet0") ? new ZipPassThrough(path) : new ZipDeflate(path);
    zip.add(entry);
    entry.push(Buffer.from(xml), true);
  }
  zip.end();
  expect(await gist(Buffer.concat(chunks))).toEqual(["été =summer"]);
});

test("dates past the first twenty are counted", async () => {
  const Cards = Array(23).fill(["Half", { attributes: 's="1"', xml: "<v>45293</v>" }]);
  const { warnings } = await readDeck(workbook({ Cards }, ["d/m"]));
  expect(warnings.slice(20).map(({ message }) => message)).toEqual(["And 3 more cells are stored as a date."]);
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
