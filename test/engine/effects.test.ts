import { checkBoard, type Effect } from "snakes-and-ladders";
import { describe, expect, it } from "vitest";
import { boardOf, played, refusal } from "../support/games.js";

const board = boardOf(20, "1-6 2-4", { 4: "again", 6: "skip", 7: "again", 10: "again", 17: "again" });

describe("skip", () => {
  it("applies at the end of a ladder, and costs one turn", () => {
    const { moves } = played({ board }, 1, 3, 2, 2);
    expect(moves.map(({ seat, next, missed }) => [seat, next, missed])).toEqual([
      [0, "skip", []],
      [1, "pass", [0]],
      [1, "pass", []],
      [0, "pass", []],
    ]);
  });

  it("beats a bonus roll", () => {
    expect(played({ board, rules: { rollAgain: "highest" } }).roll(6)?.next).toBe("skip");
  });

  it("passes over everyone who owes a turn", () => {
    const game = played({ board }, 6);
    expect(game.roll(6)?.missed).toEqual([0, 1]);
    expect(game.currentPlayer?.seat).toBe(0);
  });

  it("is still owed after a capture", () => {
    const game = played({ board, rules: { capture: true } }, 6);
    expect(game.roll(6)?.missed).toEqual([0, 1]);
    expect(game.squares).toEqual([0, 6]);
  });

  it("is served at once by a lone player", () => {
    expect(played({ board, players: ["Asha"] }).roll(6)?.missed).toEqual([0]);
  });
});

describe("again", () => {
  it("gives rolls up to maxRolls", () => {
    expect(played({ board }, 2, 3, 3).moves.map(({ next }) => next)).toEqual(["again", "again", "pass"]);
  });

  it("gives only one roll together with a bonus", () => {
    const game = played({ board: boardOf(20, "", { 6: "again" }), rules: { rollAgain: "highest" } }, 6, 1);
    expect(game.currentPlayer?.seat).toBe(1);
  });

  it.each([
    ["exact", "pass"],
    ["bounce", "again"],
  ] as const)("for a piece that overshoots from it under %s, leads to %s", (finish, next) => {
    const game = played({ board, rules: { finish }, players: ["Asha"] }, 5, 6, 6);
    expect(game.roll(6)).toMatchObject({ from: 17, to: 17, next });
  });
});

describe("a program's own effect", () => {
  const own = boardOf(20, "9-5", { 5: "own" });
  const answering = (answer: unknown): Effect => ({ name: "own", apply: () => answer as never });

  it.each<[string, unknown[]]>([
    ["unknown-kind", []],
    ["out-of-range", [answering({ type: "move", to: 21 })]],
    ["jump-cycle", [answering({ type: "move", to: 9 })]],
    ["bad-kind", [answering({ type: "win" })]],
    ["bad-kind", [answering(undefined)]],
    ["bad-kind", [{ name: "own" }]],
    ["bad-kind", [{ ...answering({ type: "skip" }), name: "snake" }]],
    ["bad-kind", [answering({ type: "skip" }), answering({ type: "again" })]],
  ])("is refused before play with %s (%#)", (code, effects) => {
    expect(refusal(() => checkBoard(own, { effects: effects as Effect[], rules: { chain: true } })).code).toBe(code);
  });

  it("may ask for nothing", () => {
    const game = played({ board: own, effects: [answering({ type: "move", to: 5 })], rules: { chain: true } });
    expect(game.roll(5)?.hops).toEqual([{ type: "walk", from: 0, to: 5 }]);
  });
});
