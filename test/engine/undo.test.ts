import { scriptedDice, seededDice } from "snakes-and-ladders";
import { expect, it } from "vitest";
import { canUndoPastBots, redoPastBots, undoPastBots } from "../../src/engine/game/past-bots.js";
import { boardOf, played } from "../support/games.js";

const knight = { players: [{ name: "Asha", piece: "knight" }] };

it("has nothing to undo or redo at first", () => {
  const game = played({});
  expect([game.canUndo, game.undo(), game.canRedo, game.redo()]).toEqual([false, false, false, false]);
});

it("takes back a roll together with its choice", () => {
  const game = played(knight, 1, 3);
  game.choose(22);
  game.undo();
  expect(game).toMatchObject({ squares: [1], pending: null });
  game.redo();
  expect(game).toMatchObject({ squares: [22], pending: null, canRedo: false });
});

it("takes back a roll that awaits its choice", () => {
  const game = played(knight, 1, 3);
  game.undo();
  expect(game).toMatchObject({ squares: [1], pending: null });
  game.redo();
  expect(game.choose(22).to).toBe(22);
});

it("forgets what was undone after a new roll", () => {
  const game = played({}, 1, 2);
  game.undo();
  game.roll(5);
  expect(game).toMatchObject({ canRedo: false, squares: [1, 5] });
});

it("restores a streak", () => {
  const game = played({ rules: { rollAgain: "highest", penalty: "void-turn" } }, 6, 6, 1);
  game.undo();
  expect(game.roll(6)).toMatchObject({ seat: 0, to: 0 });
});

it("restores a captured piece and a turn owed", () => {
  const game = played({ board: boardOf(20, "", { 4: "skip" }), rules: { capture: true } }, 4, 4);
  game.undo();
  expect(game.squares).toEqual([4, 0]);
  expect(game.roll(1)?.missed).toEqual([0]);
});

it("reopens a game that was won or ended", () => {
  const [won, ended] = [played({ board: boardOf(6) }, 6), played({})];
  ended.end();
  for (const game of [won, ended]) {
    game.undo();
    expect(game).toMatchObject({ status: "in-progress", ranking: [], endedBy: null });
  }
});

it.each([seededDice("undo"), scriptedDice([1, 2, 3, 4])])("restores the place of the dice (%#)", (dice) => {
  const game = played({ dice });
  const fourRolls = () => [1, 2, 3, 4].map(() => game.roll());
  const first = fourRolls();
  while (game.canUndo) game.undo();
  expect(fourRolls()).toEqual(first);
});

it.each([
  ["stops at a person's turn", [false, true, true], 3, 6],
  ["goes one roll among bots alone", [true, true, true], 5, 6],
])("undo or redo past bots %s", (_, bots, afterUndo, afterRedo) => {
  const game = played({ players: bots.map((bot) => ({ name: "Asha", bot })) }, 1, 2, 3, 4, 5, 6);
  expect([undoPastBots(game)?.length, game.moves.length]).toEqual([6 - afterUndo, afterUndo]);
  expect([redoPastBots(game), game.moves.length]).toEqual([true, afterRedo]);
  expect(redoPastBots(game)).toBe(false);
});

it("undo past bots leaves the rolls of bots that went first", () => {
  const bot = { name: "Bot", bot: true };
  const game = played({ players: [bot, bot, "Asha"] }, 1, 2, 3, 4);
  expect(undoPastBots(game)).toMatchObject([
    { seat: 2, dice: [3] },
    { seat: 0, dice: [4] },
  ]);
  expect([canUndoPastBots(game), undoPastBots(game), game.squares]).toEqual([false, null, [1, 2, 0]]);
});

it("undo past bots takes back a person's first roll while it awaits its choice", () => {
  const game = played({ players: [{ name: "Bot", bot: true }, ...knight.players], rules: { start: 1 } }, 1, 3);
  expect(game.pending).not.toBeNull();
  expect([undoPastBots(game), game.squares]).toEqual([[{ seat: 1, dice: [3] }], [2, 1]]);
});
