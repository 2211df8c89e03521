import { cyclingDice, Game, limits, scriptedDice, seededDice } from "snakes-and-ladders";
import { expect, it } from "vitest";
import { boardOf, played, refusal } from "../support/games.js";

const moments = {
  empty: () => new Game(),
  waiting: () => new Game({ players: ["Asha"] }),
  playing: () => played({ dice: scriptedDice([4]) }, 4),
  choosing: () => played({ players: [{ name: "Asha", piece: "knight" }] }, 1, 3),
  over: () => played({ board: boardOf(6) }, 6),
};

it("goes from not started to finished", () => {
  const game = new Game({ board: boardOf(6), players: ["Asha"], dice: scriptedDice([1, 6]) });
  expect(game.addPlayer({ name: "Ben", id: 7 })).toEqual({ seat: 1, name: "Ben", piece: "pawn", id: 7 });
  expect(game).toMatchObject({ status: "not-started", currentPlayer: null, squares: [0, 0] });
  game.start();
  expect(game).toMatchObject({ status: "in-progress", currentPlayer: { name: "Asha" }, winner: null });
  expect(game.playToEnd()?.id).toBe(7);
  expect(game).toMatchObject({ status: "finished", currentPlayer: null, endedBy: "win", squares: [1, 6] });
});

it.each<[keyof typeof moments, string, (game: Game) => unknown]>([
  ["empty", "no-players", (game) => game.start()],
  ["empty", "no-players", (game) => game.playToEnd()],
  ["waiting", "not-started", (game) => game.roll()],
  ["waiting", "not-started", (game) => game.choose(3)],
  ["waiting", "not-started", (game) => game.end()],
  ["waiting", "unknown-kind", (game) => game.addPlayer({ name: "Ben", piece: "rook" })],
  ["playing", "already-started", (game) => game.start()],
  ["playing", "already-started", (game) => game.addPlayer("Cy")],
  ["playing", "no-choice-due", (game) => game.choose(3)],
  ["playing", "bad-roll", (game) => game.roll()],
  ["playing", "bad-roll", (game) => game.roll(0)],
  ["playing", "bad-roll", (game) => game.roll(7)],
  ["playing", "bad-roll", (game) => game.roll(1.5)],
  ["playing", "bad-roll", (game) => game.roll([1, 2])],
  ["playing", "bad-roll", (game) => game.roll("3" as never)],
  ["choosing", "choice-due", (game) => game.roll()],
  ["choosing", "bad-choice", (game) => game.choose(5)],
  ["choosing", "bad-choice", (game) => game.playToEnd(() => 5)],
  ["over", "game-over", (game) => game.roll()],
  ["over", "game-over", (game) => game.end()],
])("when %s, %s changes nothing (%#)", (moment, code, misuse) => {
  const game = moments[moment]();
  const before = structuredClone(game.view());
  expect(refusal(() => misuse(game)).code).toBe(code);
  expect(game.view()).toEqual(before);
});

it("can be ended by its host, even during a choice", () => {
  const game = moments.choosing();
  game.end();
  expect(game).toMatchObject({ status: "finished", endedBy: "host", pending: null, winner: null });
});

it("stops at the limit on rolls, and keeps its record", () => {
  const game = played({ rules: { enterOn: [6] }, dice: cyclingDice([1]) });
  expect(game.playToEnd()).toBeNull();
  expect(game.endedBy).toBe("limit");
  const record = game.toRecord();
  expect(record.rolls.length).toBe(100_000);
  expect(Game.fromRecord(record).endedBy).toBe("limit");
  expect(refusal(() => Game.fromRecord({ ...record, rolls: [...record.rolls, { dice: [1] }] })).code).toBe("limit");
});

it("stops at the limit where pieces can only capture each other", () => {
  const game = played({ rules: { capture: true, enterOn: [1, 2, 3, 4, 5, 6], enterAt: "first" }, dice: seededDice(1) });
  game.playToEnd();
  expect(game.endedBy).toBe("limit");
});

it("counts a win on the last roll allowed as a win", () => {
  const game = played({ board: boardOf(6), rules: { enterOn: [6] } });
  for (let roll = 1; roll < limits.maxRollsInGame; roll++) game.roll(1);
  game.roll(6);
  expect(game.endedBy).toBe("win");
});
