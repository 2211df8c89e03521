import type { Board } from "../../engine/board/board.js";
import { writeBoard } from "../../formats/board/write.js";
import { extensionOf, refuseIfMisnamed } from "./extensions.js";
import { writeJsonOrCsv } from "./read-write.js";

export type BoardFormat = "json" | "csv";

/** The format in which a board goes to this file: the one asked for, or else the one that its extension names. */
export function boardFormatFor(path: string, asked?: BoardFormat): BoardFormat {
  const format = asked ?? (extensionOf(path) === "csv" ? "csv" : "json");
  const rename = asked ? `End the name in .${asked}, or change --format.` : "End the name in .json or .csv.";
  refuseIfMisnamed(path, format === "csv" ? "CSV" : "JSON", `${rename} For a picture or a PDF, see "ladders render".`);
  return format;
}

export function writeBoardFile(path: string, board: Board, format: BoardFormat): void {
  writeJsonOrCsv(path, writeBoard(board, format), format);
}
