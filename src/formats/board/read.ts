import { Board } from "../../engine/board/board.js";
import type { BoardData } from "../../engine/board/board-data.js";
import { LaddersError } from "../../engine/common/errors.js";
import { checkedOptions } from "../../engine/validation/options.js";
import { type BoardFile, decode } from "../input/decode.js";
import type { ReadWarning } from "./common/parsed-board.js";
import { draftOf } from "./parse.js";
import { settle } from "./to-board-data.js";

export interface ReadOptions {
  /** The size of a board whose file states none. */
  readonly size?: number | undefined;
}

export interface Reading<Read extends BoardData = Board> {
  readonly board: Read;
  /** The players that the file names, if any. */
  readonly players: readonly string[];
  /** Every guess that was made, and everything that was left out. */
  readonly warnings: readonly ReadWarning[];
}

const MOST_WARNINGS_OF_A_KIND = 20;

/** Reads a board from a file's bytes or from pasted text, in any shape that we know, and checks it. */
export function readBoard(input: BoardFile, options: ReadOptions = {}): Reading {
  return checkedReading(readUnchecked(input, options));
}

export function checkedReading({ board: data, players, warnings }: Reading<BoardData>): Reading {
  try {
    const board = Board.from(data);
    return { board, players, warnings: [...warnings, ...condensed(board.warnings)] };
  } catch (error) {
    // A fault may well come from a guess, such as the size.
    if (!(error instanceof LaddersError) || warnings.length === 0) throw error;
    const message = [error.message, ...warnings.map((warning) => `Note: ${warning.message}`)].join("\n");
    throw new LaddersError(error.code, message, error.faults);
  }
}

/** Reads a board and leaves its faults in it, for an editor to show. It still refuses what it cannot read. */
export function readUnchecked(input: BoardFile, options: ReadOptions = {}): Reading<BoardData> {
  const { size } = checkedOptions(options, ["size"]);
  const draft = draftOf(decode(input));
  const board = settle(draft, size);
  return { board, players: draft.players, warnings: condensed(draft.warnings) };
}

/** A thousand warnings of one kind would bury the one of another. */
function condensed(warnings: readonly ReadWarning[]): ReadWarning[] {
  return [...new Set(warnings.map(({ code }) => code))].flatMap((code) => {
    const alike = warnings.filter((warning) => warning.code === code);
    const more = alike.length - MOST_WARNINGS_OF_A_KIND;
    if (more <= 0) return alike;
    return [...alike.slice(0, MOST_WARNINGS_OF_A_KIND), { code, message: `There are ${more} more like that.` }];
  });
}
