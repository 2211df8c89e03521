// Question files that are past a limit, most of them small on disk.

import { withFalseSizes, workbook, workbookParts, zipped } from "../test/support/workbooks.js";

const MEBIBYTE = 1024 * 1024;

/** Repeats a text until it almost fills the largest file. */
function filled(text: string): string {
  return text.repeat(Math.floor((8 * MEBIBYTE - 1000) / Buffer.byteLength(text)));
}

export function decksPastLimits(): Record<string, string | Uint8Array> {
  const zipBomb = zipped({
    ...workbookParts({ Quiz: [] }),
    "xl/worksheets/sheet0.xml": new Uint8Array(300 * MEBIBYTE),
  });
  const entities = Array.from({ length: 12 }, (_, level) => `<!ENTITY e${level + 1} "${`&e${level};`.repeat(10)}">`);
  const oneLongText = {
    ...workbookParts({ Quiz: '<row><c t="s"><v>0</v></c></row>'.repeat(1000) }),
    "xl/sharedStrings.xml": `<sst><si><t>${"a".repeat(4 * MEBIBYTE)}</t></si></sst>`,
  };
  const header = ["Question", "A", "B", "C", "D", "Answer"];
  const rows = Array.from({ length: 2001 }, (_, index) => [`Question ${index}?`, "red", "green", "blue", "grey", 2]);
  // Each of these rows has 23 of the 300,000 parts that a workbook may have.
  const sums = Array.from({ length: 13_000 }, (_, index) => [index, index + 1, index + 2, 2]);
  return {
    "too-large.csv": "a".repeat(8 * MEBIBYTE + 1),
    "too-many.xlsx": workbook({ Quiz: [header, ...rows] }),
    "too-many.csv": `${header}\n${filled(`${"word ".repeat(500)}?,red,green,blue,grey,2\n`)}`,
    "most-parts.xlsx": workbook({ Quiz: [["Question", "A", "B", "Answer"], ...sums] }),
    "too-many.gift": filled(`${"word ".repeat(30)}{=a ~b}\n\n`.padEnd(200)),
    "too-many.xml": `<quiz>${filled('<question type="essay"><questiontext><text>Why?</text></questiontext></question>')}</quiz>`,
    "zip-bomb.xlsx": zipBomb,
    "lying-zip-bomb.xlsx": withFalseSizes(zipBomb),
    "far-cell.xlsx": workbook({ Quiz: '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>' }),
    "empty-cells.xlsx": workbook({ Quiz: `<row>${"<c/>".repeat(2_000_000)}</row>` }),
    "one-long-text.xlsx": zipped(oneLongText),
    "entities.xml": `<!DOCTYPE quiz [<!ENTITY e0 "ha">${entities.join("")}]><quiz>&e12;</quiz>`,
    "deep.xml": `<quiz>${"<a>".repeat(100_000)}`,
    "wide.xml": `<quiz>${filled("<a/>")}</quiz>`,
    "deep.json": `{"questions":${filled("[")}`,
    "commas.csv": `${header}\n${filled(",")}`,
    "lines.txt": filled("\n"),
  };
}

/** Each question is past a limit, so none is left to play. */
export function unplayableDecks(): Record<string, string> {
  const options = Array.from({ length: 50 }, (_, index) => `option ${index} `.padEnd(80, "of many "));
  return { "options-in-one-cell.csv": `Question,Options,Answer\n${`Which?,${options.join("|")},2\n`.repeat(2000)}` };
}
