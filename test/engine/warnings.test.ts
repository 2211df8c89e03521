import { analyze, Board, type Effect, type EffectAnswer, Game } from "snakes-and-ladders";
import { describe, expect, it } from "vitest";
import { refusal } from "../support/games.js";

const messagesOf = ({ warnings }: Game | Board): string[] => warnings.map(({ message }) => message);
const board = { size: 20, jumps: [], squares: [{ at: 4, effect: "mud" }] };
const mud = (answer: object): Effect[] => [{ name: "mud", apply: () => answer as EffectAnswer }];

describe("an unknown field", () => {
  it("on jumps or squares is named once, and left out", () => {
    const jumps = [3, 5].map((from) => ({ from, to: 12, twoWay: true, note: undefined }));
    const squares = [{ at: 7, effect: "skip", turns: 2 }];
    const checked = Board.from({ size: 20, jumps, squares });
    expect(messagesOf(checked)).toEqual([
      'A jump has no "twoWay", so it was ignored.',
      'A square has no "turns", so it was ignored.',
    ]);
    expect(checked.squares).toEqual([{ at: 7, effect: "skip" }]);
    expect(new Game({ board: checked }).warnings).toEqual(checked.warnings);
  });

  it("on a player is named, however they join", () => {
    const [asha, ben] = [
      { name: "Asha", peice: "knight" },
      { name: "Ben", square: 10 },
    ];
    const game = new Game({ players: [asha] });
    game.addPlayer(ben);
    expect(messagesOf(game)).toEqual([
      'A player has no "peice", so it was ignored.',
      'A player has no "square", so it was ignored.',
    ]);
  });

  it("in a record is named, and the record still opens", () => {
    const game = new Game({ players: ["Asha"] });
    game.start();
    game.roll(2);
    const changes = { players: [{ name: "Asha", team: "red" }], rolls: [{ dice: [2], at: "noon" }], venue: "home" };
    const loaded = Game.fromRecord({ ...game.toRecord(), ...changes });
    expect(loaded.toRecord()).toEqual(game.toRecord());
    expect(messagesOf(loaded).map((message) => /"(\w+)"/.exec(message)?.[1])).toEqual(["team", "venue", "at"]);
  });

  it.each([
    [{ type: "move", to: 2, sound: "splash" }, "sound", 2],
    [{ type: "skip", turns: 1 }, "turns", 4],
    [{ type: "move", to: 2, again: false }, "again", 2],
  ])("in the answer %j is named, and the rest is obeyed", (answer, field, square) => {
    const game = new Game({ board, players: ["Asha"], effects: mud(answer) });
    game.start();
    expect(game.roll(4)?.to).toBe(square);
    expect(messagesOf(game)).toEqual([`An effect's answer has no "${field}", so it was ignored.`]);
  });
});

it.each([
  { type: "skip", turns: 2 },
  { type: "skip", count: 3 },
  { type: "again", times: 2 },
  { type: "skip", to: 2 },
  { type: "move", to: 2, skip: true },
  { type: "move", to: 9, again: true },
])("refuses the answer %j, of which only half could be obeyed", (answer) => {
  expect(refusal(() => new Game({ board, effects: mud(answer) })).code).toBe("bad-kind");
  expect(refusal(() => analyze(board, { effects: mud(answer) })).code).toBe("bad-kind");
});

it("has no warning for what a game itself gives out", () => {
  const game = new Game({ players: [{ name: "Asha", id: 1, bot: true, piece: "knight" }, "Ben"] });
  expect(Game.fromRecord(game.toRecord()).warnings).toEqual([]);
  game.playToEnd();
  expect(Game.fromRecord(game.toRecord()).warnings).toEqual([]);
  expect(new Game({ board: game.board, players: game.players }).warnings).toEqual([]);
});
