import { expect, test } from "vitest";
import { type BoardData, checkBoard, type LaddersError } from "../../src/index.js";
import { rewordFault } from "../../src/text/describe-fault.js";
import { texts } from "../../src/text/en/index.js";
import { boardOf } from "../support/games.js";

function wordsFor(board: BoardData): string {
  try {
    checkBoard(board);
    return "";
  } catch (error) {
    return (error as LaddersError).faults.map((fault) => rewordFault(fault, texts)).join(" ");
  }
}

const plain = (size: number, rules: BoardData["rules"]): BoardData => ({ size, jumps: [], rules });
const wall = [11, 12, 13, 14, 15, 16].map((from) => ({ from, to: 2 }));
const skipOn = (at: number) => [{ at, effect: "skip" }];

test.each<[BoardData, string]>([
  [
    { size: 20, jumps: wall },
    "A piece could never finish from Start, or from squares 1 to 10. Move or erase the snake",
  ],
  [plain(20, { dice: "2d6" }), "A piece could never finish from square 19. The dice cannot roll the 1 that it needs"],
  [plain(20, { dice: "2d6", enterOn: [1] }), "Nobody could start. The dice cannot roll 1,"],
  [plain(20, { rollAgain: "doubles" }), "One die cannot roll doubles. Use two dice"],
  [plain(5, { finish: "bounce" }), "A roll of 6 could bounce right off a board of 5 squares."],
  [{ size: 20, jumps: [], squares: skipOn(20) }, "The “Miss a go” on 20 is on the finish."],
  [{ size: 20, jumps: [], squares: skipOn(25) }, "The “Miss a go” on 25 is off the board"],
  [
    { size: 20, jumps: [{ from: 3, to: 9 }], squares: skipOn(3) },
    "both the ladder from 3 to 9 and the “Miss a go” on 3",
  ],
  [{ size: 20, jumps: [{ from: 3, to: 3 }] }, "from 3 to 3 goes nowhere"],
  [{ size: 20, jumps: [], squares: [{ at: 4, effect: "fly" }] }, "Square 4 says “fly”"],
  [{ ...boardOf(20, "3-9 9-3"), rules: { chain: true } }, "on 3 and 9 go round for ever"],
])("a fault is told in the screen's words: %#", (board, expected) => {
  expect(wordsFor(board)).toContain(expected);
  expect(wordsFor(board)).not.toMatch(/pawn|\dd\d|skip|squares? 0|"|undefined/);
});

test("other faults are not reworded", () => {
  expect(rewordFault({ id: "new.fault", message: "Something else." }, texts)).toBeUndefined();
});
