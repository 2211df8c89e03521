import { boards, Game } from "snakes-and-ladders";
import { describe, expect, it } from "vitest";
import { boardOf, played, refusal } from "../support/games.js";

const startingAt = (...squares: number[]) => squares.map((startAt) => ({ name: "Kim", startAt }));

describe("a head start", () => {
  it("triggers nothing, needs no roll to enter, and is not the start that a capture sends a piece to", () => {
    const game = played({ board: boards.classic, players: startingAt(16, 14), rules: { enterOn: [6], capture: true } });
    expect(game.squares).toEqual([16, 14]);
    game.roll(1);
    game.roll(3);
    expect([game.squares, game.toRecord().version]).toEqual([[0, 17], 2]);
  });

  it.each([
    [100, "out-of-range"],
    [0, "out-of-range"],
    [2.5, "out-of-range"],
    ["3", "bad-player"],
  ])("of %j is refused with %s, and nobody is seated", (startAt, code) => {
    const game = new Game({ rules: { start: 1 } });
    expect(refusal(() => game.addPlayer({ name: "Kim", startAt } as never)).code).toBe(code);
    game.addPlayer("Asha");
    expect(game.squares).toEqual([1]);
  });

  it("is refused where the piece could never finish", () => {
    const game = new Game({ board: boardOf(100, "99-50"), rules: { dice: "2d6" }, players: startingAt(98) });
    expect(refusal(() => game.addPlayer({ name: "Kim", startAt: 99 })).code).toBe("unwinnable");
  });
});

describe("standings", () => {
  const gist = ({ standings }: Game): string => standings.map(({ seat, standing }) => `${seat}:${standing}`).join(" ");

  it("are shared on one square, and a game that is stopped has them but no winner", () => {
    const game = played({ players: startingAt(5, 9, 9, 2) });
    game.end();
    expect([gist(game), game.winner]).toEqual(["1:1 2:1 0:3 3:4", null]);
  });

  it("put places first, in their order", () => {
    const game = played({ players: startingAt(98, 99, 50, 50), rules: { playOn: true } }, 1, 1, 2, 2, 1);
    expect(gist(game)).toBe("1:1 0:2 2:3 3:3");
  });
});
