import {
  boards,
  checkBoard,
  cyclingDice,
  defaultRules,
  Game,
  type GameOptions,
  ruleSets,
  scriptedDice,
  seededDice,
} from "snakes-and-ladders";
import { expect, it } from "vitest";
import { boardOf, played, refusal } from "../support/games.js";

it.each<[string, unknown]>([
  ["bad-rules", null],
  ["bad-rules", { speed: 2 }],
  ["bad-rules", { start: 2 }],
  ["bad-rules", { chain: "yes" }],
  ["bad-rules", { dice: "d6" }],
  ["bad-rules", { enterOn: 6 }],
  ["bad-rules", { enterOn: [0] }],
  ["bad-rules", { enterOn: new Array(1) }],
  ["bad-rules", { maxRolls: 0 }],
  ["bad-rules", { maxRolls: 101 }],
  ["bad-rules", { rollAgain: "doubles" }],
  ["bad-rules", { finish: "bounce", dice: "1d21" }],
  ["limit", { dice: "0d6" }],
  ["limit", { dice: "11d6" }],
  ["limit", { dice: "1d1" }],
  ["limit", { dice: "1d101" }],
])("rules are refused with %s: %j", (code, rules) => {
  expect(refusal(() => new Game({ board: boardOf(20), rules } as GameOptions)).code).toBe(code);
});

it.each<GameOptions["rules"]>([
  { finish: "bounce", dice: "1d100" },
  { finish: "reach", dice: "10d100" },
  { rollAgain: "highest", maxRolls: 100 },
  ...Object.values(ruleSets),
])("rules are played to a win: %j", (rules) => {
  const game = played({ board: boards.classic, rules, dice: seededDice(1) });
  game.playToEnd();
  expect(game.endedBy).toBe("win");
});

it("a game's rules override the board's, which override the defaults", () => {
  const board = { ...boardOf(20), rules: { finish: "reach", start: 1 } } as const;
  const rules = { start: 0, finish: undefined } as never;
  expect(new Game({ board, rules }).rules).toEqual({ ...defaultRules, finish: "reach" });
});

it("games on one board keep their own rules", () => {
  const finishes = ["reach", "bounce", "reach"] as const;
  expect(finishes.map((finish) => new Game({ rules: { finish } })).map(({ rules }) => rules.finish)).toEqual(finishes);
});

it.each<[string, unknown]>([
  ["limit", new Array(41).fill("Asha")],
  ["limit", [""]],
  ["limit", ["a".repeat(41)]],
  ["bad-player", "Asha"],
  ["bad-player", [null]],
  ["bad-player", [{ name: "Asha", id: {} }]],
  ["bad-player", [{ name: "Asha", bot: "yes" }]],
  ["bad-player", ["Asha", "Ben"].map((name) => ({ name, id: 1 }))],
  ["unknown-kind", [{ name: "Asha", piece: "rook" }]],
])("players are refused with %s (%#)", (code, players) => {
  expect(refusal(() => new Game({ players } as GameOptions)).code).toBe(code);
});

it("forty players may share a name of forty characters in any script", () => {
  expect(new Game({ players: new Array(40).fill("𐐷".repeat(40)) }).players).toHaveLength(40);
});

it.each<[string, string, () => unknown]>([
  ["null options", "unreadable", () => new Game(null as never)],
  ["players in place of options", "unreadable", () => new Game(["Asha"] as never)],
  ["null check options", "unreadable", () => checkBoard(boards.classic, null as never)],
  ["the dice rule in place of dice", "bad-rules", () => new Game({ dice: "2d6" as never })],
  ["pieces that are no list", "bad-kind", () => new Game({ pieces: {} as never })],
  ["effects that are no list", "bad-kind", () => new Game({ effects: {} as never })],
  ["a script that is no list", "bad-roll", () => scriptedDice(4 as never)],
  ["a missing script", "bad-roll", () => cyclingDice(undefined as never)],
  ["a script with a gap", "bad-roll", () => played({ dice: scriptedDice([null as never]) }).roll()],
  ["a missing seed", "unreadable", () => seededDice(undefined as never)],
  ["a strategy that is no function", "bad-choice", () => played({}).playToEnd("best" as never)],
])("without types, %s is refused with %s", (_, code, misuse) => {
  expect(refusal(misuse).code).toBe(code);
});
