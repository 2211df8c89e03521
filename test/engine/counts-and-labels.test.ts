import { Board, BoardBuilder, checkBoard, type Effect, Game } from "snakes-and-ladders";
import { describe, expect, it } from "vitest";
import { boardOf, played, refusal, throughJson } from "../support/games.js";

describe("back and forward", () => {
  it.each([
    ["back 2", {}, 3],
    ["back 9", {}, 0],
    ["back 9", { start: 1 }, 1],
    ["forward 2", {}, 7],
    ["forward 99", { finish: "bounce" }, 20],
  ] as const)("%s on 5, under %j, leads to %i", (effect, rules, to) => {
    const game = played({ board: boardOf(20, "", { 5: effect }), rules, players: [{ name: "Asha", startAt: 2 }] }, 3);
    expect(game.moves[0]?.hops[1]).toEqual({ type: "effect", effect: effect.split(" ")[0], from: 5, to });
  });

  it("count as jumps in a chain, and in a loop", () => {
    const board = boardOf(20, "5-9", { 9: "back 4" });
    expect(played({ board }, 5).squares[0]).toBe(9);
    expect(refusal(() => checkBoard(board, { rules: { chain: true } })).faults).toMatchObject([
      { code: "jump-cycle", squares: [5, 9] },
    ]);
  });

  it("need a count", () => {
    const { code, message } = refusal(() => checkBoard(boardOf(20, "", { 9: "back" })));
    expect([code, message]).toEqual(["unknown-kind", expect.stringContaining('"count"')]);
  });

  it("give way to a program's own, while the other built-in effects stay", () => {
    const effects: Effect[] = [{ name: "back", apply: ({ square }) => ({ type: "move", to: square - 1 }) }];
    const board = boardOf(20, "", { 2: "back", 3: "skip 2", 4: "forward 2", 5: "back 4" });
    const games = [2, 3, 4, 5].map((roll) => played({ board, effects }, roll));
    expect(games.map(({ squares }) => squares[0])).toEqual([1, 3, 6, 4]);
    expect(games[0]?.warnings).toEqual([]);

    const record = throughJson(played({ board: boardOf(20, "", { 2: "back" }), effects }, 2).toRecord());
    expect([record.version, Game.fromRecord(record, { effects }).squares]).toEqual([1, [1, 0]]);
    expect(refusal(() => Game.fromRecord(record)).code).toBe("unknown-kind");
  });
});

it("a skip with a count costs that many turns", () => {
  const { moves } = played({ board: boardOf(20, "", { 4: "skip 2" }) }, 4, 1, 1, 1, 1);
  expect(moves.map(({ seat }) => seat)).toEqual([0, 1, 1, 1, 0]);
  expect(moves[0]).toMatchObject({ next: "skip", turnsToMiss: 2 });
});

const labelled = (...labels: unknown[]) => ({ ...boardOf(20, "3-9"), labels });

it.each([
  ["out-of-range", boardOf(20, "", { 4: "skip 10" })],
  ["out-of-range", boardOf(20, "", { 4: "back 0" })],
  ["out-of-range", boardOf(20, "", { 4: "forward 1.5" })],
  ["unreadable", { ...boardOf(20), squares: [{ at: 4, effect: "back", count: "two" }] }],
  ["duplicate-square", { ...boardOf(20), squares: [2, 3].map((count) => ({ at: 4, effect: "back", count })) }],
  ["out-of-range", labelled({ at: 21, text: "a" })],
  ["limit", labelled({ at: 2, text: " " })],
  ["limit", labelled({ at: 2, text: "a".repeat(201) })],
  ["duplicate-square", labelled({ at: 2, text: "a" }, { at: 2, text: "b" })],
  ["unreadable", labelled({ at: 2, text: 7 })],
  ["unreadable", { ...labelled("a"), version: 2 }],
])("a board is refused with %s: %j", (code, board) => {
  expect(refusal(() => Board.from(board as never)).code).toBe(code);
});

it("labels may lie on any square, beside anything", () => {
  const emoji = "🐍".repeat(200);
  const board = new BoardBuilder(20)
    .ladder(3, 9)
    .square(5, "back", 2)
    .label(3, "9-2")
    .label(5, "a")
    .label(20, emoji)
    .build();
  expect([3, 4, 5, 20].map((square) => board.labelAt(square))).toEqual(["9-2", undefined, "a", emoji]);
  expect(board.toJSON()).toMatchObject({ version: 2, squares: [{ at: 5, effect: "back", count: 2 }] });
});

describe("what the first release ignored with a warning", () => {
  it.each([
    { labels: ["easy", "maths"] },
    { labels: { start: "Go!" } },
    { version: 1, labels: [{ at: 0, text: "Start" }] },
    { version: 1, squares: [{ at: 4, effect: "skip", count: 2 }] },
    { version: 1, squares: [{ at: 4, effect: "back", count: "far" }] },
    { squares: [{ at: 4, effect: "again", count: 2 }] },
    { squares: [{ at: 4, effect: "coins", count: 50 }] },
  ])("is still ignored in %j", (fields) => {
    const board = Board.from({ ...boardOf(20), ...fields } as never);
    expect([board.toJSON().version, board.warnings]).toMatchObject([1, [{ code: "ignored" }]]);
  });

  it("does not change how a record of version 1 plays", () => {
    const record = played({ board: boardOf(20, "", { 4: "skip" }) }, 4, 1, 1, 2).toRecord();
    expect(Game.fromRecord({ ...record, board: boardOf(20, "", { 4: "skip 2" }) }).squares).toEqual([6, 2]);
  });
});
