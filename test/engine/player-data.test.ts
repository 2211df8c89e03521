import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { drawSecret, Game, limits, provableDice, verifyRecord } from "../../src/index.js";
import { played } from "../support/games.js";

const withData = (data) => new Game({ players: [{ name: "Asha", data }] });
const throughJson = (value) => JSON.parse(JSON.stringify(value));

test("a player's data is a deeply frozen copy", () => {
  const given = { colour: "teal", badges: [{ year: 2024 }], left: undefined };
  const [{ data }] = withData(given).players;
  given.badges[0].year = 1999;
  expect(data).toStrictEqual({ colour: "teal", badges: [{ year: 2024 }] });
  expect([data, data.badges, data.badges[0]].every(Object.isFrozen)).toBe(true);
});

test.for([
  ["null", null],
  ["false", false],
  ["zero", 0],
  ["the longest text", "x".repeat(limits.maxPlayerDataLength - 2)],
  ["the deepest list", JSON.parse("[".repeat(1000) + "]".repeat(1000))],
  ["an object with no prototype", Object.assign(Object.create(null), { a: 1 })],
  ["an object from another realm", runInNewContext("({ a: [1] })")],
  ["a field named __proto__", JSON.parse('{"__proto__":{"a":1}}')],
])("%s is kept, and saved", ([, data]) => {
  const game = Game.fromRecord(throughJson(withData(data)));
  expect(JSON.stringify(game.players[0].data)).toBe(JSON.stringify(data));
  expect([game.toRecord().version, game.warnings]).toEqual([2, []]);
});

const loop = {};
loop.self = loop;

test.for([
  ["a date", { born: new Date(0) }],
  ["a map", new Map()],
  ["an instance", new (class Avatar {})()],
  ["a function", { draw() {} }],
  ["a bigint", 1n],
  ["NaN", [Number.NaN]],
  ["a hole", [undefined]],
  ["a loop", loop],
  ["a text too long", "x".repeat(limits.maxPlayerDataLength - 1)],
  ["a list of a trillion parts", Array.from({ length: 40 }).reduce((half) => [half, half], 0)],
])("%s is left out with a warning, and the game goes on", ([, data]) => {
  const game = withData(data);
  expect(game.warnings).toEqual([
    { code: "ignored", message: 'The "data" of "Asha" was ignored. It must be plain JSON of at most 2000 characters.' },
  ]);
  expect(JSON.stringify(game)).toBe(JSON.stringify(new Game({ players: ["Asha"] })));
});

test("it survives undo and verifying, and passes to the next game", () => {
  const proof = { ...drawSecret(), entropy: ["a"] };
  const game = played({ players: [{ name: "Asha", data: [7] }], dice: provableDice(proof.secret, proof.entropy) });
  game.roll();
  game.undo();
  expect([game.currentPlayer.data, game.view().players[0].data]).toEqual([[7], [7]]);
  game.playToEnd();
  const { winner, players } = verifyRecord(throughJson({ ...game.toRecord(), proof }));
  expect([winner.data, new Game({ players }).players[0].data]).toEqual([[7], [7]]);
});

test("the sample opens, and is written as it was", () => {
  const text = readFileSync(new URL("../samples/record-data-v2.json", import.meta.url), "utf8");
  const game = Game.fromRecord(JSON.parse(text));
  expect(game.players.map(({ data }) => data)).toEqual([{ colour: "teal", badges: ["first win"] }, undefined]);
  expect([game.squares, game.warnings]).toEqual([[7, 2], []]);
  expect(`${JSON.stringify(game)}\n`).toBe(text);
});
