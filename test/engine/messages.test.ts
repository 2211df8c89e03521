import { checkBoard, Game, verifyRecord } from "snakes-and-ladders";
import { expect, test } from "vitest";
import { fault, LaddersError, refuseIfAny } from "../../src/engine/common/errors.js";
import { defineMessages } from "../../src/engine/common/messages.js";
import { boardOf, played, refusal, throughJson } from "../support/games.js";

const messages = defineMessages("test", { far: ({ square }) => `${square} is too far.`, over: () => "It is over." });

test("an error keeps its message's id and parameters, beside its code and English", () => {
  const expected = { code: "limit", id: "test.far", params: { square: 7 }, message: "7 is too far." };
  expect(new LaddersError("limit", messages.far({ square: 7 }))).toMatchObject({ ...expected, faults: [expected] });
  expect(() => refuseIfAny([fault("limit", messages.far({ square: 7 }), 7)])).toThrow(
    expect.objectContaining(expected),
  );
  expect(messages.over()).toEqual({ id: "test.over", params: {}, message: "It is over." });
});

test("an error made from plain text has no id", () => {
  expect(new LaddersError("limit", "No.").faults).toStrictEqual([{ code: "limit", message: "No.", squares: [] }]);
});

const record = played({}, 3).toRecord();
const snakes = "10-2 11-2 12-2 13-2 14-2 15-2";

test.for([
  ["board.badName", () => checkBoard({ ...boardOf(20), name: [1] }), { found: "[1]" }],
  ["board.badSize", () => checkBoard({}), { least: 4, most: 10_000, found: null }],
  [
    "board.duplicateSquare",
    () => checkBoard(boardOf(20, "5-9", { 5: "skip" })),
    { square: 5, first: { from: 5, to: 9 }, second: { at: 5, effect: "skip" } },
  ],
  [
    "rules.badValue",
    () => new Game({ rules: { finish: "near" } }),
    { rule: "finish", choices: ["exact", "reach", "bounce"], found: '"near"' },
  ],
  ["check.jumpLoop", () => checkBoard(boardOf(20, "3-9 9-3"), { rules: { chain: true } }), { squares: [3, 9] }],
  [
    "check.cannotRollToFinish",
    () => checkBoard(boardOf(20), { rules: { dice: "2d6" } }),
    { piece: "pawn", traps: [19], dice: "2d6", needed: 1 },
  ],
  [
    "check.snakesInTheWay",
    () => checkBoard(boardOf(20, snakes)),
    { piece: "pawn", traps: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9], snakes: boardOf(20, snakes).jumps },
  ],
  ["strict.endsOnLast", () => checkBoard(boardOf(20, "5-20"), { strict: true }), { jump: { from: 5, to: 20 } }],
  ["player.nameLength", () => new Game({ players: [" "] }), { most: 40, found: '" "' }],
  ["dice.badFaces", () => played({}, 7), { count: 1, sides: 6, found: "7" }],
  [
    "turn.choiceDue",
    () => played({ players: [{ name: "A", piece: "knight" }] }, 2, 3, 1),
    { targets: [5, 17, 21, 23] },
  ],
  ["record.notAList", () => Game.fromRecord({ ...record, rolls: 1 }), { field: "rolls", found: "1" }],
  [
    "record.damagedAtRoll",
    () => Game.fromRecord({ ...record, rolls: [{ dice: [9] }] }),
    {
      index: 0,
      causes: [expect.objectContaining({ id: "dice.badFaces", params: { count: 1, sides: 6, found: "9" } })],
    },
  ],
  ["proof.failed", () => verifyRecord(record), { causes: [expect.objectContaining({ id: "proof.missing" })] }],
])("%s has all that its sentence needs, as JSON", ([id, action, params]) => {
  const error = refusal(action);
  expect({ id: error.id, params: throughJson(error.params) }).toEqual({ id, params });
});

test("a warning has an id and parameters too", () => {
  const game = new Game({ board: boardOf(20, "3-9 3-9"), players: [{ name: "Asha", peice: "knight" }] });
  expect(game.warnings).toMatchObject([
    { id: "board.repeated", params: { item: { from: 3, to: 9 } } },
    { id: "common.ignoredField", params: { owner: "player", field: "peice" } },
  ]);
});
