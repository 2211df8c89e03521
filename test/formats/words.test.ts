import { readBoard } from "snakes-and-ladders/formats";
import { describe, expect, it } from "vitest";
import { texts } from "../../src/text/en/index.js";
import { refusal } from "../support/games.js";
import { gist } from "./garden.js";

const TOP = "size 30\n3 -> 16\n";
const TABLE = "Size,30\nType,From,To\nLadder,3,16\n";
const json = (fields: string): string => `{"size": 30, "jumps": [[3, 16]], ${fields}}`;

describe("the name of a special square", () => {
  const names = {
    skip: `${texts.effects.skip.name}|skip|Miss a turn|MISS TURN|lose_a_turn|Skip your next go|miss 1 turn|Wait one round`,
    again: `${texts.effects.again.name}|again|Roll again!|Another roll|extraTurn|Have another go|Re-roll|Throw the dice again`,
  };
  const layouts: ((name: string) => string)[] = [
    (name) => `${TOP}${name} on 10.`,
    (name) => `${TOP}Square 10: ${name}`,
    (name) => `${TOP}10. ${name}`,
    (name) => `${TOP}${name}:\n10`,
    (name) => `${TOP}Special squares:\n- 10 ${name}`,
    (name) => `${TABLE}${name},10,`,
    (name) => `${TABLE}\nSquare,Effect\n10,${name}`,
    (name) => `Size,30\nid,From,To,Special\n1,3,16,\n2,10,,${name}`,
    (name) => json(`"${name}": [10]`),
    (name) => json(`"specials": {"10": "${name}"}`),
    (name) => json(`"squares": [{"at": 10, "effect": "${name}"}]`),
    (name) => json(`"squares": [{"square": 10, "${name}": true}]`),
  ];
  const cases = Object.entries(names).flatMap(([effect, list]) => list.split("|").map((name) => [name, effect]));
  it.each(cases)("%j is read in every layout", (name, effect) => {
    for (const text of layouts.map((layout) => layout(name))) {
      const { board, warnings } = readBoard(text);
      expect([board.jumps, board.squares, warnings], text).toEqual([[{ from: 3, to: 16 }], [{ at: 10, effect }], []]);
    }
  });

  it.each(["Miss a go: 10 and 12\nGo again on 22", "10:skip, 12:skip, 22:again", "Miss a go\n10, 12\nGo again\n22"])(
    "takes several squares in %j",
    (lines) => {
      const squares = readBoard(TOP + lines).board.squares.map(({ at, effect }) => `${at} ${effect}`);
      expect(squares).toEqual(["10 skip", "12 skip", "22 again"]);
    },
  );
});

describe("words that change what the numbers mean", () => {
  const lines = [
    "back 5 on 20|20 back 5|go forward 2 on 7|20,back,5|back: 5 -> 20|20 go forward to 5|swap 5 with 20|swap 5 -> 20",
    "miss 2 turns on 9|skip 2 on 9|skip 2 turns|skip 10-12|roll again on a 6|skip one square on 9|no extra go on 9",
    "move 5 on 20|5 with 20|take 5 from 20|+5 on 20|5 <-> 20|Snake at 20 takes you down 5 squares|20: move 5 spaces",
  ].flatMap((list) => list.split("|"));
  it.each(lines)("are refused in %j", (line) => {
    expect(refusal(() => readBoard(TOP + line))).toMatchObject({
      code: "unreadable",
      message: expect.stringContaining(line),
    });
  });

  it.each([
    "back 5 on 20\n3 -> 16",
    `${TABLE}Back,20,5`,
    `${TABLE}Miss a go,10,2`,
    json('"specials": {"20": "back 5"}'),
    "jumps = [Jump(3, 16), Back(20, 5)]",
  ])("are refused in the file %j", (text) => expect(refusal(() => readBoard(text)).code).toBe("unreadable"));

  it.each([
    "On 20 go back to 5",
    "Snakes - go back\n20 5",
    "Snake 20 -> 5 (go back)",
    "If you land on 20, slide down to 5",
    "Big snake: tail 5, head 20",
    "To square 5 from square 20",
    "A snake between 20 and 5",
  ])("are understood in %j", (line) =>
    expect(gist(TOP + line)).toEqual({ size: 30, jumps: "3>16 20>5", warnings: "" }),
  );
});

it.each([
  [`${TOP}poison snake 20 5`, "poison", "3>16 20>5"],
  [`${TOP}poison snake,20,5`, "poison", "3>16 20>5"],
  [`${TOP}Poison snakes:\n20 5`, "poison", "3>16 20>5"],
  [`${TABLE}Poison snake,20,5`, "poison", "3>16 20>5"],
  [`${TOP}20 down 5`, "down", "3>16 20>5"],
  [`${TOP}Note: miss a go on 10`, "miss a go", "3>16"],
  [`${TOP}Miss a go on 10 (mud)`, "mud", "3>16"],
  [`${TOP}Miss a go`, "Miss a go", "3>16"],
  [`${TABLE}Miss 2 turns,10,`, "Miss 2 turns", "3>16"],
  ["size 30\nGo back\n20 5\nLadders\n3 16", "Go back", "3>16"],
  [`Mine 12\n${TOP}`, "Mine 12", "3>16"],
  [`Roll a six to start\n${TOP}`, "Roll a six", "3>16"],
  ["Size,30\nFrom,To,Value\n3,16,2", "Value", "3>16"],
  [json('"back": {"20": 5}'), "back", "3>16"],
  [json('"rollAgain": 6'), "rollAgain", "3>16"],
  [json('"snakes": {"poisonous": [[20, 5]]}'), "poisonous", "3>16 20>5"],
  [json('"squares": [{"at": 4, "effect": "skip", "count": 2}]'), "count", "3>16"],
  [json('"players": [{"name": "Asha", "piece": "knight"}]'), "piece", "3>16"],
  ["size = 30\njumps = [Jump(3, 16), Mine(20, 5)]", "Mine", "3>16 20>5"],
])("names what it leaves out of %j", (text, mention, jumps) => {
  expect(gist(text)).toEqual({ size: 30, jumps, warnings: "ignored" });
  expect(readBoard(text).warnings[0]?.message).toContain(mention);
});
