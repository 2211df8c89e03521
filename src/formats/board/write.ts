import { Board } from "../../engine/board/board.js";
import { LaddersError } from "../../engine/common/errors.js";
import { quote } from "../../engine/common/unchecked.js";
import { type BoardData, jumpKind } from "../../engine/data/board-data.js";
import { escapeCell } from "../input/cell-escaping.js";
import { writeJson } from "../input/json.js";
import { writeTable } from "../input/table.js";

/** Writes a board in the canonical form, as JSON with one jump a line, or as CSV for a spreadsheet. */
export function writeBoard(board: BoardData, format: "json" | "csv" = "json"): string {
  if (format !== "json" && format !== "csv") {
    throw new LaddersError("bad-rules", `A board is written as "json" or "csv"; found ${quote(format)}.`);
  }
  const checked = Board.from(board);
  return format === "csv" ? asCsv(checked) : writeJson(checked.toJSON());
}

function asCsv(board: Board): string {
  const { format, version, name, size, columns, jumps, squares = [], labels = [], rules = {} } = board.toJSON();
  const hasCounts = squares.some(({ count }) => count !== undefined);
  const countCell = (cell: string | number = "") => (hasCounts ? [cell] : []);
  const ruleRows = Object.entries(rules).map(([rule, value]) => [
    rule,
    Array.isArray(value) ? value.join(" ") || "any" : value,
  ]);
  const rows = [
    ["format", format],
    ["version", version],
    ...(name === undefined ? [] : [["name", escapeCell(name)]]),
    ["size", size],
    ["columns", columns],
    ...ruleRows,
    [],
    ["type", "from", "to", "effect", ...countCell("count")],
    ...jumps.map((jump) => [jumpKind(jump), jump.from, jump.to, "", ...countCell()]),
    ...squares.map(({ at, effect, count }) => ["square", at, "", escapeCell(effect), ...countCell(count)]),
    ...(labels.length > 0 ? [[], ["square", "label"]] : []),
    ...labels.map(({ at, text }) => [at, escapeCell(text)]),
  ];
  return writeTable(rows);
}
