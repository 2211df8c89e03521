import { expect, test } from "vitest";
import type { GameOptions } from "../../src/index.js";
import { describeMove } from "../../src/text/describe-move.js";
import { describeUndo } from "../../src/text/describe-undo.js";
import { moves } from "../../src/text/en/moves.js";
import { boardOf, played } from "../support/games.js";

const players = ["Asha", "Ben"];
const chainOf = (jumps: number): GameOptions => ({
  board: boardOf(30, Array.from({ length: jumps }, (_, at) => `${2 * at + 2}-${2 * at + 4}`).join(" ")),
  rules: { chain: true },
});
const ONE_BONUS = { rollAgain: "highest", maxRolls: 2 } as const;
const DOUBLES = { dice: "2d6", finish: "reach", rollAgain: "doubles", maxRolls: 2 } as const;

/** The last move in words, with the board and rules to hand or without them. */
function lastMove(options: GameOptions, rolls: Parameters<typeof played>[1][], knowsRules = true): string {
  const game = played({ board: boardOf(20), players, ...options }, ...rolls);
  const move = game.moves.at(-1);
  return move
    ? describeMove(move, game.players, { words: moves, ...(knowsRules && { board: game.board, rules: game.rules }) })
    : "";
}

test.each<[string, GameOptions, Parameters<typeof played>[1][]]>([
  ["Asha rolled 1, 2 and 3. On to 6.", { rules: { dice: "3d6", finish: "reach" } }, [[1, 2, 3]]],
  ["Asha rolled 4. On to 4. Oh no! Down the snake to 2.", { board: boardOf(20, "4-2") }, [4]],
  ["Asha rolled 6. Too many! Back to 6.", { board: boardOf(8), rules: { finish: "bounce" } }, [4, 1, 6]],
  ["Asha rolled 6. Too many! It takes 5 to finish.", { board: boardOf(5) }, [6]],
  ["Asha rolled 3. It takes a 1, a 2 or a 6 to start.", { rules: { enterOn: [1, 2, 6] } }, [3]],
  ["Ben rolled 3. On to 3. Asha goes back to the start!", { rules: { capture: true } }, [3, 3]],
  ["Asha rolled 6. On to 6. Roll again!", { rules: ONE_BONUS }, [6]],
  [
    "Asha rolled 6. That is 2 sixes in a row! It does not count, and the turn is over.",
    { rules: { ...ONE_BONUS, penalty: "void-roll" } },
    [6, 6],
  ],
  [
    "Asha rolled 6. That is 2 sixes in a row! Back to the start, and the turn is over.",
    { rules: { ...ONE_BONUS, penalty: "restart" } },
    [6, 6],
  ],
  [
    "Asha rolled 2 and 2. That is 2 doubles in a row! Back to 3, and the turn is over.",
    { rules: { ...DOUBLES, penalty: "void-turn" } },
    [
      [1, 2],
      [1, 2],
      [1, 1],
      [2, 2],
    ],
  ],
  [
    "Asha rolled 4. That is 2 top rolls in a row! It does not count, and the turn is over.",
    { rules: { ...ONE_BONUS, dice: "1d4", penalty: "void-roll" } },
    [4, 4],
  ],
  [
    "Asha rolled 6. That roll is unlucky in this game! It does not count, and the turn is over.",
    { rules: { ...ONE_BONUS, maxRolls: 1, penalty: "void-roll" } },
    [6],
  ],
  [
    "Asha rolled 6. On to 18. No extra roll: a turn has at most 3 rolls.",
    { rules: { rollAgain: "highest" } },
    [6, 6, 6],
  ],
  [
    "Asha rolled 6. Too many! It takes 2 to finish. No extra roll: a turn has at most 2 rolls.",
    { board: boardOf(8), rules: ONE_BONUS },
    [6, 6],
  ],
  [
    "Asha rolled 1. On to 7. No extra roll: a turn has at most 2 rolls.",
    { board: boardOf(20, "", { 7: "again" }), rules: ONE_BONUS },
    [6, 1],
  ],
  [
    "Asha rolled 6. On to 7. No extra roll: a turn has at most 2 rolls.",
    { board: boardOf(20, "", { 1: "again" }), rules: { ...ONE_BONUS, penalty: "restart" } },
    [1, 6],
  ],
  ["Asha rolled 6. Too many! It takes 4 to finish.", { board: boardOf(6, "", { 2: "again" }) }, [2, 6]],
  ["Asha rolled 5. On to 11.", { rules: ONE_BONUS }, [6, 5]],
  ["Asha rolled 2. On to 2. That square costs a turn.", { board: boardOf(20, "", { 2: "skip" }) }, [2]],
  ["Ben rolled 1. On to 1. Asha misses a turn.", { board: boardOf(20, "", { 2: "skip" }) }, [2, 1]],
  ["Asha rolled 5. On to 5. Asha wins!", { board: boardOf(5) }, [5]],
  [
    "Ben rolled 5. On to 5. Ben comes 2nd!",
    { board: boardOf(5), players: [...players, "Cy"], rules: { playOn: true } },
    [5, 5],
  ],
  ["Asha rolled 2. On to 2. A chain of 6 jumps leads to 14.", chainOf(6), [2]],
])("%s", (sentences, options, rolls) => {
  expect(lastMove(options, rolls)).toBe(sentences);
});

test("a chain of five jumps is told in full", () => {
  expect(lastMove(chainOf(5), [2]).match(/Up the ladder/g)).toHaveLength(5);
});

test("a blocked move is told from the move alone", () => {
  expect(lastMove({ board: boardOf(5) }, [6], false)).toBe("Asha rolled 6. Too many!");
  expect(lastMove({ rules: { enterOn: [6] } }, [3], false)).toBe("Asha rolled 3. That roll is not one to start on.");
});

test.each([
  [[], "The game goes on."],
  [[[3, 4]], "Asha’s roll of 3 and 4 was taken back."],
  [[[3], [1]], "Asha’s roll of 3 was taken back. So was the bot’s roll after it."],
  [[[3], [1], [2]], "Asha’s roll of 3 was taken back. So were the 2 rolls by bots after it."],
])("an undo of %j is told", (throws, sentences) => {
  const rolls = throws.map((dice, seat) => ({ seat, dice }));
  expect(describeUndo(rolls, players, moves)).toBe(sentences);
});

test.each<[string, GameOptions["rules"], number, boolean]>([
  ["Asha rolled 3. That’s right! On to 3. Up the ladder to 9!", { ask: "rolls" }, 3, true],
  ["Asha rolled 6. Not quite. Stay at the start for now.", { ask: "rolls", rollAgain: "highest" }, 6, false],
  ["Asha rolled 3. Not quite. On to 3. No climb this time.", { ask: "jumps" }, 3, false],
  [
    "Asha rolled 5. That’s right! On to 5. Safe from the snake! Ben goes back to the start!",
    { ask: "jumps", capture: true },
    5,
    true,
  ],
  ["Asha rolled 5. Not quite. On to 5. Oh no! Down the snake to 2.", { ask: "jumps" }, 5, false],
])("after a question: %s", (sentence, rules, roll, right) => {
  const game = played({ board: boardOf(20, "3-9 5-2"), rules, players: ["Asha", { name: "Ben", startAt: 5 }] }, roll);
  expect(describeMove(game.answer(right), game.players, { words: moves, board: game.board, rules: game.rules })).toBe(
    sentence,
  );
});

test.each([
  ["back 1", "Back 1 square to 3."],
  ["back 9", "Back to the start."],
  ["forward 3", "Forward 3 squares to 7!"],
  ["skip 3", "That square costs 3 turns. Asha misses 3 turns."],
])("tells of %s", (effect, sentences) => {
  const options = { board: boardOf(20, "", { 4: effect }), players: ["Asha"] };
  expect(lastMove(options, [4])).toBe(`Asha rolled 4. On to 4. ${sentences}`);
});
