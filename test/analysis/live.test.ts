import { analyze, Board, bestPlay, boards, Game, type GameOptions, winChances } from "snakes-and-ladders";
import { expect, test } from "vitest";
import { boardOf, played } from "../support/games.js";
import { expectClose, expectSampled, gauntlet, meanOf, playedGames } from "./support.js";

const board = Board.from(boardOf(20, "17-4", { 5: "skip" }));
const streaks = { rollAgain: "highest", penalty: "void-turn" } as const;
const knights = [{ name: "Asha", piece: "knight" }, "Ben"];

const positions: [string, GameOptions, number[]][] = [
  ["in mid-streak", { rules: streaks }, [1, 2, 6, 6]],
  ["with a missed turn owed", { rules: { finish: "reach" } }, [5]],
  ["when the player to roll owes nothing, but the next does", { rules: { finish: "reach" } }, [4, 5]],
  ["with a choice due", { players: knights }, [2, 6, 3]],
  ["with three players, the last to roll", { players: ["Asha", "Ben", "Cy"] }, [5, 6]],
];

test.each(positions)("the chances %s are those of games played on from there", (_, setup, rolls) => {
  for (const capture of [false, true]) {
    const options = { board, players: ["Asha", "Ben"], ...setup, rules: { ...setup.rules, capture } };
    const live = winChances(played(options, ...rolls));
    expect(live?.method).toBe(capture ? "simulated" : "exact");
    const games = playedGames(options, 2000, (game) => {
      for (const roll of rolls) game.roll(roll);
    });
    for (const [seat, chance] of (live?.chances ?? []).entries()) {
      expectSampled(
        meanOf(games, (game) => game.winner?.seat === seat),
        chance,
      );
    }
  }
});

test.each(positions)("the chances %s are the mean of those one roll later", (_, setup, rolls) => {
  const chanceAfter = (...more: number[]): number =>
    Number(winChances(played({ board, ...setup }, ...rolls, ...more))?.chances[0]);
  const game = played({ board, ...setup }, ...rolls);
  if (game.pending) {
    game.choose(bestPlay(game));
    expect(chanceAfter()).toBe(winChances(game)?.chances[0]);
  } else expectClose(chanceAfter(), meanOf([1, 2, 3, 4, 5, 6], (roll) => chanceAfter(roll)).value);
});

test("between turns they are those of `at`", () => {
  const [ben, asha] = analyze(boards.classic, { at: [0, 38] }).winChances ?? [];
  const live = winChances(played({ board: boards.classic }, 1));
  expectClose(live?.chances[0], Number(asha));
  expectClose(live?.chances[1], Number(ben));
});

test("before the start, after the end, and where nothing can be said", () => {
  expectClose(winChances(new Game({ players: ["Asha", "Ben"] }))?.chances[0], 0.5079115938699329);
  expect(winChances(played({ board: boardOf(6) }, 1, 6))?.chances).toEqual([0, 1]);
  const stopped = played({});
  stopped.end();
  for (const game of [new Game(), stopped, played({ board: gauntlet(100) })]) expect(winChances(game)).toBeNull();
});
