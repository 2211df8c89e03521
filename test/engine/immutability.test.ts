import { boards, defaultRules, Game, limits, ruleSets, seededDice } from "snakes-and-ladders";
import { expect, it } from "vitest";
import { played } from "../support/games.js";

function isDeeplyFrozen(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return true;
  return Object.isFrozen(value) && Object.values(value).every(isDeeplyFrozen);
}

it.each(Object.entries({ boards, defaultRules, ruleSets, limits }))("%s cannot be changed", (_, shared) => {
  expect(isDeeplyFrozen(shared)).toBe(true);
});

it("nothing that a listener is given can be changed", () => {
  const game = new Game({
    board: boards.orchard,
    players: ["Asha", "Ben", "Cy"].map((name) => ({ name, piece: "bishop" })),
    rules: { capture: true, playOn: true },
    dice: seededDice("frozen"),
  });
  const seen: Record<string, boolean> = {};
  for (const type of ["start", "choice", "move", "finish"] as const) {
    game.on(type, (payload) => {
      seen[type] = seen[type] !== false && isDeeplyFrozen(payload);
    });
  }
  game.playToEnd();
  expect(seen).toEqual({ start: true, choice: true, move: true, finish: true });
});

it("a game neither keeps nor freezes what it is given", () => {
  const [jump, enterOn, faces] = [{ from: 3, to: 9 }, [3], [3]];
  const game = played({ board: { size: 20, jumps: [jump] }, rules: { enterOn } }, faces);
  jump.to = enterOn[0] = faces[0] = 5;
  game.roll(3);
  expect(game.moves).toMatchObject([
    { dice: [3], to: 9 },
    { dice: [3], to: 9 },
  ]);
});

it("the lists that a game hands out are copies", () => {
  const game = played({}, 3);
  const before = structuredClone(game.view());
  game.squares.fill(50);
  game.ranking.push(1);
  game.moves.pop();
  expect(game.view()).toEqual(before);
});
