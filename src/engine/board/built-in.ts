import type { Jump } from "../data/board-data.js";
import { Board } from "./board.js";

function jumps(...lists: string[]): Jump[] {
  return lists
    .flatMap((list) => list.split(" "))
    .map((pair) => {
      const [from, to] = pair.split("-");
      return { from: Number(from), to: Number(to) };
    });
}

const CLASSIC_LADDERS = "1-38 4-14 9-31 21-42 28-84 36-44 51-67 71-91 80-100";
const CLASSIC_SNAKES = "16-6 47-26 49-11 56-53 62-19 64-60 87-24 93-73 95-75 98-78";

export type BoardName = "classic" | "classic-48" | "interview" | "gentle" | "meadow" | "orchard";

export const classicBoard = Board.from({ name: "Classic", size: 100, jumps: jumps(CLASSIC_LADDERS, CLASSIC_SNAKES) });

// Marked pure, so that a bundler leaves the other boards out of programs that use only the default.
/** The built-in boards. `meadow` and `orchard` are small, and need no exact roll to finish. */
export const boards: Readonly<Record<BoardName, Board>> = /* @__PURE__ */ builtInBoards();

function builtInBoards(): typeof boards {
  return Object.freeze({
    classic: classicBoard,
    "classic-48": Board.from({
      name: "Classic 48",
      size: 100,
      jumps: jumps(CLASSIC_LADDERS, CLASSIC_SNAKES.replace("47-26", "48-26")),
    }),
    interview: Board.from({
      name: "Interview",
      size: 100,
      jumps: jumps(
        "2-38 7-14 8-31 15-26 21-42 28-84 36-44 51-67 71-91 78-98 87-94",
        "16-6 46-25 49-11 62-19 64-60 74-53 89-68 92-88 95-75 99-78",
      ),
    }),
    gentle: Board.from({ name: "Gentle", size: 100, jumps: jumps("4-14 9-31", "16-6 47-26") }),
    meadow: Board.from({
      name: "Meadow",
      size: 20,
      jumps: jumps("2-10 7-15", "13-3 19-9"),
      rules: { finish: "reach" },
    }),
    orchard: Board.from({
      name: "Orchard",
      size: 36,
      jumps: jumps("2-13 8-18 21-33", "16-4 30-20 35-23"),
      squares: [
        { at: 10, effect: "again" },
        { at: 27, effect: "skip" },
      ],
      rules: { finish: "reach" },
    }),
  });
}

export function isBoardName(name: string): name is BoardName {
  return Object.hasOwn(boards, name);
}
