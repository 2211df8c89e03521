import { BoardBuilder, Game, seededDice } from "snakes-and-ladders";
import { expect, it } from "vitest";
import { queen } from "../examples/queen.js";
import { spring } from "../examples/spring.js";
import { played, refusal, throughJson } from "./support/games.js";

const board = new BoardBuilder(36).ladder(1, 15).snake(27, 10).square(5, "spring").square(34, "spring").build();
const kinds = { pieces: [queen], effects: [spring] };

it.each([
  [1, [9, 10, 11, 14, 16, 21, 22, 23]],
  [2, [1, 3, 5, 13, 17, 25, 27, 29]],
])("a queen in the middle has eight targets on a %i", (total, targets) => {
  const game = played({ ...kinds, board, players: [{ name: "Asha", piece: "queen" }] }, 1, total);
  expect(game.pending?.targets).toEqual(targets);
});

it("a queen only walks on a higher total", () => {
  expect(played({ ...kinds, board, players: [{ name: "Asha", piece: "queen" }] }, 1, 3).squares).toEqual([18]);
});

it.each([
  { rolls: [5], from: 5, to: 10 },
  { rolls: [3, 2], from: 5, to: 7 },
  { rolls: [1, 6, 5, 4, 4], from: 34, to: 36 },
])("a spring throws a piece from $from to $to", ({ rolls, from, to }) => {
  const move = played({ ...kinds, board, players: ["Asha"] }, ...rolls).moves.at(-1);
  expect(move?.hops.at(-1)).toEqual({ type: "effect", effect: "spring", from, to });
  expect(move).toMatchObject({ to, won: to === 36 });
});

function finishedGame(): Game {
  const players = [{ name: "Asha", piece: "queen" }, "Ben"];
  const game = played({ ...kinds, board, players, dice: seededDice("royal") }, 1, 5, 2);
  game.playToEnd();
  return game;
}

it("a game with both saves and replays", () => {
  const game = finishedGame();
  expect(game.endedBy).toBe("win");
  expect(game.moves.flatMap(({ hops }) => hops.map(({ type }) => type))).toEqual(
    expect.arrayContaining(["leap", "effect"]),
  );
  expect(Game.fromRecord(throughJson(game.toRecord()), kinds).view()).toEqual(game.view());
});

it.each([
  ["queen", { effects: [spring] }],
  ["spring", { pieces: [queen] }],
])("its record is refused without the %s", (name, supplied) => {
  const error = refusal(() => Game.fromRecord(finishedGame().toRecord(), supplied));
  expect(error).toMatchObject({ code: "unknown-kind", message: expect.stringContaining(name) });
});
