import { existsSync } from "node:fs";
import { Board } from "../engine/board.js";
import type { BoardData } from "../engine/board-data.js";
import { boards, isBoardName } from "../engine/boards.js";
import { LaddersError } from "../engine/errors.js";
import { isFields, listOf } from "../engine/unchecked.js";
import { MEBIBYTE, readBytes, sourceName } from "./files.js";
import type { BoardFlags } from "./options.js";
import { warn } from "./output.js";

/** Finds the board that a command was given: a built-in one, a file or standard input. */
export async function loadBoard(source = "classic", { size }: BoardFlags): Promise<Board> {
  if (isBoardName(source)) return boards[source];
  if (source !== "-" && !existsSync(source)) {
    const builtIn = listOf(Object.keys(boards), "and");
    throw new LaddersError("file", `There is no file or board "${source}". The built-in boards are ${builtIn}.`);
  }
  const text = new TextDecoder().decode(await readBytes(source, MEBIBYTE));
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch (error) {
    throw new LaddersError("unreadable", `${sourceName(source)} is not JSON: ${(error as Error).message}.`);
  }
  const board = Board.from((isFields(data) ? { size, ...data } : data) as BoardData);
  for (const { message } of board.warnings) warn(message);
  return board;
}
