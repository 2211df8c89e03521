import { readFileSync } from "node:fs";
import { readBoard } from "snakes-and-ladders/formats";
import { expect, it } from "vitest";
import { makeLinkCode, parseLinkCode } from "../../src/formats/link/link.js";
import { refusal } from "../support/games.js";
import { lessonBoard } from "../support/lesson-board.js";

const TOP = "size 30\n3 -> 16\n";
const TABLE = "Size,30\nFrom,To\n3,16\n\n";
const json = (fields: string): string => `{"size": 30, "jumps": [[3, 16]], ${fields}}`;
const canonical = (version: number, fields: string): string =>
  `{"format": "snakes-and-ladders/board", "version": ${version}, "size": 30, "jumps": [], ${fields}}`;

function gist(text: string) {
  const { board, warnings } = readBoard(text);
  return {
    jumps: board.jumps.map(({ from, to }) => `${from}>${to}`).join(" "),
    squares: board.squares.map(({ at, effect, count = "" }) => `${at}:${effect}${count}`).join(" "),
    labels: board.labels.map(({ at, text }) => `${at}:${text}`).join("|"),
    warnings: warnings.map(({ code }) => code).join(" "),
  };
}
const PLAIN = { jumps: "3>16", squares: "", labels: "", warnings: "" };

it.each([
  `${TABLE}Square,Word\n1,again\n2,\n3,9-2\n4,"red, green"`,
  `${TABLE}Text,Square number\nagain,1\n9-2,3\n"red, green",4`,
  "Square,Label\n1,again\n3,9-2\n4,red, green\n\nSize,30\n3,16",
  "Size;30\nSquare;Label\n1;again\n3;9-2\n4;red, green\n\n3;16",
  "Size\t30\nSquare\tGoes to\tWord\n1\t\tagain\n2\t\t\n3\t16\t9-2\n4\t\tred, green",
  'Size,30\nType,From,To,Label\n,1,,again\nLadder,3,16,9-2\n,4,,"red, green"',
  `${TOP}Labels:\n1. again\n3: 9-2\n4 red, green`,
  "size 30\nWords\n1 again\n3 = 9-2\n4: red, green\n3 -> 16",
  `${TOP}Label on 1: again\nlabel 3: 9-2\nText on square 4 = "red, green"`,
  json('"labels": [{"at": 1, "text": "again"}, {"square": 3, "word": "9-2"}, [4, "red, green"]]'),
  json('"words": {"1": "again", "3": "9-2", "4": "red, green"}'),
  json('"squares": [{"at": 1, "word": "again"}, {"at": 3, "label": "9-2"}, {"at": 4, "text": "red, green"}]'),
  "size: 30\nladders:\n  3: 16\nlabels:\n  1: again\n  3: 9-2\n  4: red, green",
])("labels are read, and never as jumps or effects, from %j", (text) => {
  expect(gist(text)).toEqual({ ...PLAIN, labels: "1:again|3:9-2|4:red, green" });
});

it.each<[string, Partial<typeof PLAIN>]>([
  [`${TABLE}Square,Effect,Label\n9,skip,Mud\n10,,again`, { squares: "9:skip", labels: "9:Mud|10:again" }],
  [`${TABLE}Square,Label\n9,Miss a go\n10,Go back 2`, { squares: "9:skip 10:back2" }],
  [`${TABLE}Square,Label\n9,Miss a go\n10,because`, { labels: "9:Miss a go|10:because", warnings: "label" }],
  [json('"squares": [{"at": 9, "label": "Miss a go"}]'), { squares: "9:skip" }],
  ["Size,30\nFrom,To,Label\n3,16,Big ladder", {}],
  ["Size,30\nLabel,From,To\nA,3,16", {}],
  [json('"labels": {"0": "Start"}'), { warnings: "ignored" }],
  ["Size,30\nFrom,To,Label\n3,16,Kindness", { labels: "3:Kindness" }],
  [`Size,30\nFrom,To,Label\n3,16,${"long ".repeat(50)}`, { warnings: "ignored" }],
  [json('"labels": ["easy", "maths"]'), { warnings: "ignored" }],
  [json('"labels": {"start": "Go!"}'), { warnings: "ignored" }],
  [canonical(1, '"labels": {"5": "a"}'), { jumps: "", warnings: "ignored" }],
  [canonical(1, '"labels": [{"at": 5, "text": "a"}]'), { jumps: "", labels: "5:a" }],
  [
    canonical(1, '"squares": [{"at": 5, "effect": "skip", "count": 2}]'),
    { jumps: "", squares: "5:skip", warnings: "ignored" },
  ],
  ["Size,30\nSquare,Word\n1,the\n2,12", { jumps: "", labels: "1:the|2:12" }],
])("tells a label from what only looks like one in %j", (text, read) => {
  expect(gist(text)).toEqual({ ...PLAIN, ...read });
});

it.each([
  [`${TABLE}Square,Word\n31,the`, "out-of-range"],
  [`${TABLE}Square,Word\n5,the\n5,and`, "duplicate-square"],
  [`${TOP}miss 10 turns on 9`, "out-of-range"],
  [`${TABLE}Square,Effect,Count\n20,back,lots`, "unreadable"],
  [canonical(2, '"labels": {"5": "a"}'), "unreadable"],
])("refuses %j with %s", (text, code) => {
  expect(refusal(() => readBoard(text)).code).toBe(code);
});

it.each([
  [`ask: rolls\n${TOP}`, "rolls"],
  [`Questions: on every roll\n${TOP}`, "rolls"],
  [`Ask,Snakes and ladders\n${TABLE}`, "jumps"],
  [json('"rules": {"ask": "Jumps"}'), "jumps"],
  [json('"ask": "never"'), undefined],
])("reads when to ask from %j", (text, ask) => {
  const { board, warnings } = readBoard(text);
  expect([board.rules.ask, warnings]).toEqual([ask, []]);
});

it("a link of version 2 opens, and is written as it was", () => {
  const code = readFileSync(new URL("../samples/link-v2.txt", import.meta.url), "utf8")
    .trim()
    .replace("#board=", "");
  expect(parseLinkCode(code).toJSON()).toEqual({ ...lessonBoard, version: 2 });
  expect(makeLinkCode(lessonBoard)).toBe(code);
});
