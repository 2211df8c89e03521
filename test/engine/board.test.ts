import { Board, BoardBuilder, type BoardData, boards, checkBoard, Game } from "snakes-and-ladders";
import { describe, expect, it } from "vitest";
import { boardOf, refusal, throughJson } from "../support/games.js";

describe("a board alone", () => {
  it.each<[string, unknown, string]>([
    ["out-of-range", boardOf(20, "3-21"), "21"],
    ["out-of-range", boardOf(20, "0-5"), "0-5"],
    ["out-of-range", boardOf(20, "2.5-9"), "2.5"],
    ["out-of-range", boardOf(20, "", { 30: "skip" }), "30"],
    ["out-of-range", { ...boardOf(20), columns: 0 }, "columns"],
    ["jump-to-itself", boardOf(20, "7-7"), "7-7"],
    ["last-square", boardOf(20, "20-3"), "20-3"],
    ["last-square", boardOf(20, "", { 20: "again" }), "again on 20"],
    ["duplicate-square", boardOf(20, "5-9 5-2"), "Square 5"],
    ["duplicate-square", boardOf(20, "5-9", { 5: "skip" }), "Square 5"],
    ["limit", boardOf(3), "4 to 10000"],
    ["limit", boardOf(10_001), "10001"],
    ["bad-rules", { ...boardOf(20), rules: { finish: "soon" } }, "soon"],
    ["newer-version", { ...boardOf(20), version: 3 }, "version 3"],
    ["unreadable", null, "null"],
    ["unreadable", { jumps: [] }, "size"],
    ["unreadable", { size: 20 }, "jumps"],
    ["unreadable", { size: 20, jumps: [{ from: "three", to: 9 }] }, "jumps[0]"],
    ["unreadable", { ...boardOf(20), squares: [null] }, "squares[0]"],
    ["unreadable", { ...boardOf(20), name: 7 }, "name"],
  ])("is refused with %s: %j", (code, board, named) => {
    const error = refusal(() => Board.from(board as BoardData));
    expect(error).toMatchObject({ code, message: expect.stringContaining(named) });
  });

  it("has all its faults listed at once, with their squares", () => {
    const { faults, message } = refusal(() => checkBoard(boardOf(20, "3-21 7-7"), { rules: { maxRolls: 0 } }));
    expect(faults).toMatchObject([
      { code: "out-of-range", squares: [3, 21] },
      { code: "jump-to-itself", squares: [7] },
      { code: "bad-rules", squares: [] },
    ]);
    for (const fault of faults) expect(message).toContain(fault.message);
  });

  it("keeps a repeated jump once, and warns of that and of unknown fields", () => {
    const board = Board.from({ ...boardOf(20, "5-9 5-9"), colour: "red" } as BoardData);
    expect(board.jumps).toEqual([{ from: 5, to: 9 }]);
    expect(board.warnings.map(({ code }) => code).sort()).toEqual(["ignored", "repeated"]);
  });

  it.each([4, 10_000])("may have %i squares", (size) => {
    expect(checkBoard(boardOf(size)).size).toBe(size);
  });
});

describe("a board with its rules", () => {
  it("may loop only without chain", () => {
    const board = boardOf(20, "3-9 9-14 14-3");
    expect(checkBoard(board).jumps).toHaveLength(3);
    const { faults } = refusal(() => checkBoard(board, { rules: { chain: true } }));
    expect(faults).toMatchObject([{ code: "jump-cycle", squares: [3, 9, 14] }]);
  });

  it("is unwinnable where two dice cannot roll the last 1", () => {
    const { faults } = refusal(() => checkBoard(boards.classic, { rules: { dice: "2d6" } }));
    expect(faults).toMatchObject([{ code: "unwinnable", squares: [99] }]);
  });

  it("is winnable if the restart penalty can send that piece home", () => {
    const rules = { dice: "2d6", rollAgain: "doubles", penalty: "restart" } as const;
    expect(checkBoard(boards.classic, { rules })).toBe(boards.classic);
  });

  it("is unwinnable if no roll can enter", () => {
    expect(refusal(() => checkBoard(boardOf(20), { rules: { enterOn: [7] } })).code).toBe("unwinnable");
  });

  it("may have a trap that no piece can reach", () => {
    expect(checkBoard(boardOf(20, "19-2"), { rules: { dice: "2d6" } }).size).toBe(20);
  });

  it("is checked again for each kind that joins", () => {
    const board = boardOf(36, "10-1 11-1 12-1 13-1 14-1 15-1");
    const game = new Game({ board, players: [{ name: "Asha", piece: "knight" }] });
    expect(refusal(() => game.addPlayer("Ben")).code).toBe("unwinnable");
    expect(game.players).toHaveLength(1);
  });

  it("is refused if the search for traps would be too long", () => {
    const rules = { dice: "10d100", rollAgain: "doubles", penalty: "restart", maxRolls: 100 } as const;
    expect(refusal(() => checkBoard(boardOf(400), { rules })).code).toBe("limit");
  });

  it.each(["1-9", "9-1", "9-20", "3-9 9-14"])("breaks strict only when asked: %s", (jumps) => {
    expect(checkBoard(boardOf(20, jumps)).size).toBe(20);
    expect(refusal(() => checkBoard(boardOf(20, jumps), { strict: true })).code).toBe("strict");
  });
});

describe("the builder", () => {
  it("builds what it is told", () => {
    const board = new BoardBuilder(36, { name: "Garden" }).ladder(3, 16).snake(27, 10).square(12, "skip").build();
    const expected = boardOf(36, "3-16 27-10", { 12: "skip" });
    expect(board.toJSON()).toEqual({
      ...expected,
      format: "snakes-and-ladders/board",
      version: 1,
      name: "Garden",
      columns: 6,
    });
  });

  it.each<[string, (builder: BoardBuilder) => unknown]>([
    ["wrong-direction", (builder) => builder.snake(3, 16)],
    ["wrong-direction", (builder) => builder.ladder(16, 3)],
    ["jump-to-itself", (builder) => builder.snake(5, 5).build()],
    ["out-of-range", (builder) => builder.ladder(5, 37).build()],
  ])("refuses with %s", (code, misuse) => {
    expect(refusal(() => misuse(new BoardBuilder(36))).code).toBe(code);
  });
});

describe("the built-in boards", () => {
  it.each(Object.entries(boards))("%s passes the checks and survives JSON", (_, board) => {
    expect(checkBoard(throughJson(board))).toEqual(board);
  });

  it("classic breaks two strict rules", () => {
    const { faults } = refusal(() => checkBoard(boards.classic, { strict: true }));
    expect(faults).toMatchObject([{ squares: [1, 38] }, { squares: [80, 100] }]);
  });
});
