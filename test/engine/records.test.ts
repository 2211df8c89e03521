import { readFileSync } from "node:fs";
import { checkBoard, defaultRules, Game, seededDice } from "snakes-and-ladders";
import { expect, it } from "vitest";
import { played, refusal, throughJson } from "../support/games.js";

// The samples stand for files that people already have. Add new ones; never rewrite these.
function sample(name: string) {
  return JSON.parse(readFileSync(new URL(`../samples/${name}.json`, import.meta.url), "utf8"));
}

const record = sample("record-v1");
const withRoll = (index: number, roll: unknown) => ({ rolls: record.rolls.toSpliced(index, 1, roll) });
const knight = { players: [{ name: "Asha", piece: "knight", bot: true }] };

it("opens a version 1 record", () => {
  const game = Game.fromRecord(record);
  expect(game.players.map(({ id }) => id)).toEqual(["a-17", 42]);
  expect(game.winner?.name).toBe("Ben");
  expect(game.moves[2]).toMatchObject({ chosen: true, hops: [{ type: "leap" }, { type: "capture", seat: 1 }] });
  expect(game.toRecord()).toEqual(record);
});

it("passes over the page's pictures without a warning", () => {
  const game = Game.fromRecord(sample("record-pictures-v1"));
  expect(game.warnings).toEqual([]);
  expect(game.toRecord()).toEqual(record);
});

it("opens a version 1 board", () => {
  const board = checkBoard(sample("board-v1"));
  expect(board.toJSON()).toEqual(sample("board-v1"));
  expect(board.warnings).toEqual([]);
});

it("spells out every rule", () => {
  expect(played({}).toRecord().rules).toEqual(defaultRules);
});

function ended(game: Game): Game {
  game.end();
  return game;
}

it.each<[string, Game]>([
  ["with nobody yet", new Game()],
  ["not started", new Game(knight)],
  ["just started", played({})],
  ["awaiting a choice", played(knight, 1, 3)],
  ["ended by its host", ended(played({}, 1, 2))],
  ["ended during a choice", ended(played(knight, 1, 3))],
])("restores a game %s", (_, game) => {
  expect(Game.fromRecord(throughJson(game.toRecord())).view()).toEqual(game.view());
});

it("resumes seeded dice where they were", () => {
  const game = played({ dice: seededDice("resume") });
  for (let roll = 0; roll < 5; roll++) game.roll();
  const resumed = Game.fromRecord(game.toRecord(), { dice: seededDice("resume") });
  for (const one of [game, resumed]) one.playToEnd();
  expect(resumed.view()).toEqual(game.view());
});

it.each([[null], ["text"], [[]], [{}]])("refuses %j", (input) => {
  expect(refusal(() => Game.fromRecord(input)).code).toBe("bad-record");
});

it.each<[string, string, object]>([
  ["newer-version", "record format version 3", { version: 3, rolls: "new" }],
  ["newer-version", "rules version 2", { rulesVersion: 2 }],
  ["bad-record", '"version"', { version: "1" }],
  ["bad-record", '"board"', { board: undefined }],
  ["bad-record", '"rolls"', { rolls: null }],
  ["bad-record", '"result"', { result: undefined }],
  ["bad-record", '"started"', { started: "no" }],
  ["bad-record", "no players", { players: [] }],
  ["bad-record", "roll 1 ", { started: false }],
  ["bad-record", '"ranking"', { result: { ...record.result, ranking: [0] } }],
  ["bad-record", '"endedBy"', { result: { ...record.result, endedBy: "host" } }],
  ["bad-record", '"squares"', { rolls: record.rolls.slice(0, -1) }],
  ["bad-record", "roll 13 ", withRoll(12, { dice: [1] })],
  ["bad-roll", "roll 2 ", withRoll(1, { dice: [7] })],
  ["bad-roll", "roll 2 ", withRoll(1, null)],
  ["bad-choice", "roll 2 ", withRoll(1, { dice: [2], choice: 9 })],
  ["bad-choice", "roll 3 ", withRoll(2, { dice: [3], choice: 30 })],
  ["bad-choice", "roll 3 ", withRoll(2, { dice: [3] })],
  ["bad-rules", "speed", { rules: { speed: 2 } }],
])("refuses with %s, naming %s", (code, named, damage) => {
  const error = refusal(() => Game.fromRecord({ ...record, ...damage }));
  expect(error).toMatchObject({ code, message: expect.stringContaining(named) });
});

it("a game that a program's own limit stopped replays as that", () => {
  const game = new Game({ players: ["Asha"] });
  game.start();
  game.roll(2);
  game.end("limit");
  expect(Game.fromRecord(game.toRecord()).endedBy).toBe("limit");
});

it("the defaults are those that version 1 boards and links leave out", () => {
  expect(new Game({ board: { size: 50, jumps: [] } }).toRecord()).toMatchObject({
    board: { columns: 8 },
    rules: {
      start: 0,
      dice: "1d6",
      finish: "exact",
      chain: false,
      enterOn: [],
      enterAt: "roll",
      rollAgain: "never",
      maxRolls: 3,
      penalty: "none",
      capture: false,
      playOn: false,
    },
  });
});
