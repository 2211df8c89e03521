import { readDeck } from "snakes-and-ladders/formats";
import { expect, test } from "vitest";
import { withFalseSizes, workbook, zipped } from "../../support/workbooks.js";

const MEBIBYTE = 1024 * 1024;
const cards = workbook({ Cards: [["rana", "frog"]] });

test.each([
  ["nothing", () => " \n", "unreadable", /no questions/],
  ["only a header", () => "Question,Answer\n", "unreadable", /no questions/],
  ["no playable question", () => "Lost\nA) x\nB) y\nANSWER: C", "unreadable", /Line 1: "Lost".*"C"/],
  ["too many options", () => `Question,Options,Answer\nWhich?,${[..."abcdefghijk"].join("|")},2`, "unreadable", /11/],
  ["other JSON", () => '{"size": 16, "jumps": [{"from": 3, "to": 9}]}', "unreadable", /not a deck/],
  ["cut-off JSON", () => '{"questions": [', "unreadable", /cut off/],
  ["other XML", () => '<?xml version="1.0"?><svg/>', "unreadable", /not Moodle XML/],
  ["cut-off XML", () => "\n<quiz>\n<question>", "unreadable", /Line 3.*cut off/],
  ["a PDF", () => "%PDF-1.7\n", "unreadable", /document/],
  ["a Word file", () => zipped({ "word/document.xml": "<w/>" }), "unreadable", /document/],
  ["a cut-off workbook", () => cards.slice(0, 300), "unreadable", /damaged/],
  ["a later CSV", () => "format,snakes-and-ladders/deck\nversion,2", "newer-version", /version 2/],
  ["too many bytes", () => new Uint8Array(8 * MEBIBYTE + 1), "limit", /8 MiB/],
  ["too many questions", () => "rana\tfrog\n".repeat(2001), "limit", /2000 questions/],
  ["XML entities", () => '<!DOCTYPE quiz [<!ENTITY a "b">]><quiz>&a;</quiz>', "limit", /entities/],
  ["deep XML", () => `<quiz>${"<a>".repeat(50_000)}`, "limit", /nested/],
  [
    "a far cell",
    () => workbook({ Far: '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>' }),
    "limit",
    /XFD1048576/,
  ],
  [
    "a zip that lies",
    () => withFalseSizes(zipped({ "xl/workbook.xml": new Uint8Array(9 * MEBIBYTE) })),
    "limit",
    /unpacked/,
  ],
])("%s is refused", async (_, file, code, message) => {
  await expect(readDeck(file())).rejects.toMatchObject({ code, message: expect.stringMatching(message) });
});

test("a warning about a question that was kept gives its index in the deck", async () => {
  const { warnings } = await readDeck("Question,Answer\n,lost\nTwo,2\nWhy?,");
  expect(warnings.map(({ code, question }) => [code, question])).toEqual([
    ["left-out", undefined],
    ["assumed", 1],
  ]);
});
