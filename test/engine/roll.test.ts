import type { Faces, Rules } from "snakes-and-ladders";
import { describe, expect, it } from "vitest";
import { boardOf, played } from "../support/games.js";

const board = boardOf(20, "2-9 9-14 18-7");

describe("one piece", () => {
  it.each<[string, Partial<Rules>, Faces[], string, object]>([
    ["walks", {}, [3], "walk 0-3", { from: 0, target: 3, to: 3, next: "pass", blocked: null }],
    ["sums its dice", { dice: "2d6", finish: "reach" }, [[3, 4]], "walk 0-7", { dice: [3, 4], total: 7 }],
    ["starts on 1", { start: 1 }, [3], "walk 1-4", { from: 1 }],
    ["climbs one ladder", {}, [2], "walk 0-2, ladder 2-9", { target: 2, to: 9 }],
    ["chains ladders", { chain: true }, [2], "walk 0-2, ladder 2-9, ladder 9-14", { to: 14 }],
    ["slides", {}, [6, 6, 6], "walk 12-18, snake 18-7", { to: 7 }],
    ["wins exactly", {}, [6, 6, 5, 3], "walk 17-20", { won: true, place: 1, next: "finish" }],
    ["may not overshoot", {}, [6, 6, 5, 4], "", { target: null, to: 17, blocked: "overshoot" }],
    ["reaches", { finish: "reach" }, [6, 6, 5, 6], "walk 17-20", { won: true }],
    ["bounces", { finish: "bounce" }, [6, 6, 5, 4], "walk 17-20, bounce 20-19", { to: 19, won: false }],
    ["bounces to a snake", { finish: "bounce" }, [6, 6, 5, 5], "walk 17-20, bounce 20-18, snake 18-7", { to: 7 }],
    ["waits to enter", { enterOn: [6] }, [5], "", { to: 0, blocked: "entry" }],
    ["enters by its roll", { enterOn: [6] }, [6], "walk 0-6", { to: 6 }],
    ["moves freely once in", { enterOn: [6] }, [6, 1], "walk 6-7", { to: 7 }],
    ["enters first", { enterOn: [6], enterAt: "first", start: 1 }, [6], "walk 1-2, ladder 2-9", { to: 9 }],
    ["ignores enterAt alone", { enterAt: "first" }, [5], "walk 0-5", { to: 5 }],
    ["earns a bonus", { rollAgain: "highest" }, [6], "walk 0-6", { next: "bonus" }],
    ["earns it when blocked", { rollAgain: "highest", enterOn: [1] }, [6], "", { next: "bonus" }],
    ["has no bonus past maxRolls", { rollAgain: "highest", maxRolls: 2 }, [6, 6], "walk 6-12", { next: "pass" }],
    ["has no bonus on winning", { rollAgain: "highest" }, [5, 4, 6], "walk 14-20", { next: "finish" }],
  ])("%s", (_, rules, rolls, hops, expected) => {
    const move = played({ board, rules, players: ["Asha"] }, ...rolls).moves.at(-1);
    expect(move?.hops.map(({ type, from, to }) => `${type} ${from}-${to}`).join(", ")).toBe(hops);
    expect(move).toMatchObject(expected);
  });

  it("is not moved by a ladder on the start square", () => {
    expect(played({ board: boardOf(20, "1-9"), rules: { start: 1 } }, 2).squares).toEqual([3, 1]);
  });

  it.each([
    ["doubles", [2, 2], "bonus"],
    ["doubles", [1, 3], "pass"],
    ["highest", [6, 6], "bonus"],
    ["highest", [5, 5], "pass"],
    ["highest", [6, 5], "pass"],
  ] as const)("with %s, %j leads to %s", (rollAgain, faces, next) => {
    expect(played({ rules: { dice: "2d6", finish: "reach", rollAgain } }).roll(faces)?.next).toBe(next);
  });
});

describe("three sixes", () => {
  it.each([
    ["void-roll", 14],
    ["void-turn", 2],
    ["restart", 0],
  ] as const)("%s leaves the piece on %i, though the roll would win", (penalty, to) => {
    const game = played({ board: boardOf(20), rules: { rollAgain: "highest", penalty } }, 2, 1, 6, 6);
    const hops = [{ type: "penalty", from: 14, to }];
    expect(game.roll(6)).toMatchObject({ hops, to, target: null, next: "pass", won: false });
    expect(game.currentPlayer?.seat).toBe(1);
  });

  it("cost nothing if another roll broke the streak", () => {
    const rules = { rollAgain: "highest", penalty: "restart" } as const;
    expect(played({ board: boardOf(100, "", { 7: "again" }), rules }, 6, 1, 6).squares).toEqual([13, 0]);
  });

  it("leave earlier captures standing", () => {
    const rules = { rollAgain: "highest", penalty: "void-turn", capture: true } as const;
    expect(played({ rules }, 1, 6, 1, 6, 6, 6).squares).toEqual([1, 0]);
  });

  it("send a piece back to enter again", () => {
    const game = played({ rules: { rollAgain: "highest", penalty: "restart", enterOn: [6] } }, 6, 6, 6, 1);
    expect(game.roll(3)).toMatchObject({ seat: 0, blocked: "entry" });
  });
});

describe("capture", () => {
  it("is off by default", () => {
    expect(played({}, 3, 3).squares).toEqual([3, 3]);
  });

  it("happens where a piece comes to rest", () => {
    const game = played({ board, rules: { capture: true } }, 2, 6, 5);
    expect(game.roll(3)?.hops.at(-1)).toEqual({ type: "capture", seat: 0, from: 14, to: 0 });
    expect(game.squares).toEqual([0, 14]);
  });

  it("spares a piece on the foot of the ladder taken", () => {
    expect(played({ board, rules: { capture: true } }, 6, 2, 3).squares).toEqual([14, 9]);
  });

  it("spares the start square", () => {
    const game = played({ board: boardOf(20, "4-1"), rules: { capture: true, start: 1 } });
    expect(game.roll(3)?.hops.map(({ type }) => type)).toEqual(["walk", "snake"]);
  });

  it("spares the last square", () => {
    const rules = { capture: true, playOn: true };
    expect(played({ board: boardOf(6), rules, players: ["A", "B", "C"] }, 6, 6).squares).toEqual([6, 6, 0]);
  });
});

describe("places", () => {
  const options = { board: boardOf(6), players: ["A", "B", "C"] };

  it("go to the winner alone", () => {
    expect(played(options, 1, 6).view()).toMatchObject({ ranking: [1], endedBy: "win", current: null });
  });

  it("go to everyone with playOn", () => {
    const game = played({ ...options, rules: { playOn: true } }, 1, 6, 1, 1);
    expect(game).toMatchObject({ status: "in-progress", winner: { name: "B" } });
    expect(game.roll(5)).toMatchObject({ seat: 2, place: 2, won: false });
    expect(game).toMatchObject({ ranking: [1, 2, 0], endedBy: "win" });
  });
});
