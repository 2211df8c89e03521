import { expect, test } from "vitest";
import { Game } from "../../src/index.js";
import { describePraise } from "../../src/text/describe-praise.js";
import { praise } from "../../src/text/en/praise.js";
import { boardOf } from "../support/games.js";

/** Plays the rolls in turn, and any answers, and returns what is said of each player. */
function praiseAfter(board, players: number, rolls: number[], answers: boolean[] = []): string[] {
  const rules = answers.length > 0 ? ({ ask: "rolls" } as const) : {};
  const game = new Game({ board, rules, players: ["Asha", "Ben", "Cy"].slice(0, players) });
  game.start();
  for (const [index, face] of rolls.entries()) {
    game.roll([face]);
    if (game.question) game.answer(answers[index]);
  }
  return [...describePraise(game, [...game.squares.keys()], praise).values()];
}

test.each([
  ["nothing to tell", boardOf(50, ""), [2], "Thank you for playing!"],
  ["a long walk", boardOf(50, ""), [6, 5], "What a journey: 11 steps!"],
  ["the finish", boardOf(8, ""), [6, 2], "All the way to the finish!"],
  ["one square short", boardOf(8, ""), [6, 1], "The finish was only 1 square away!"],
  ["half of a small board", boardOf(8, ""), [4], "Thank you for playing!"],
  ["two ladders", boardOf(50, "1-10 12-20"), [1, 2], "2 ladders in one game!"],
  ["a snake that was passed", boardOf(50, "8-2"), [6, 5], "Not one snake the whole way!"],
  ["a snake that is still ahead", boardOf(50, "40-2"), [6, 5], "What a journey: 11 steps!"],
  ["a roll after two snakes", boardOf(50, "4-1"), [4, 3, 1], "2 snakes, and no giving up!"],
  ["no roll after the second snake", boardOf(50, "4-1"), [4, 3], "Thank you for playing!"],
])("a lone player, with %s", (_, board, rolls, sentence) => {
  expect(praiseAfter(board, 1, rolls)).toEqual([sentence]);
});

test("right answers are praised, and wrong ones are not mentioned", () => {
  const after = (...answers: boolean[]) => praiseAfter(boardOf(50, ""), 1, [1, 1, 1], answers);
  expect(after(true, true, true)).toEqual(["Every answer was right!"]);
  expect(after(true, false, true)).toEqual(["2 right answers. Well done!"]);
  expect(after(false, false, false)).toEqual(["Thank you for playing!"]);
});

test("only the longest ladder is called that", () => {
  expect(praiseAfter(boardOf(50, "1-10 2-30"), 2, [1, 2])).toEqual([
    "Thank you for playing!",
    "The longest climb of the game: 28 squares!",
  ]);
});

test("players hear different things, while there are any to say", () => {
  expect(praiseAfter(boardOf(50, "1-45"), 3, [1, 1, 1])).toEqual([
    "The finish was only 5 squares away!",
    "The longest climb of the game: 44 squares!",
    "The finish was only 5 squares away!",
  ]);
});
