// Our own CSV. Its first row names the format, so nothing in it is guessed and it reads back to the same deck.

import { refuseNewer } from "../../../engine/common/version.js";
import { DECK_FORMAT, DECK_VERSION, type Deck } from "../../../questions/deck.js";
import type { Texts } from "../../../text/catalogue.js";
import { escapeSentence, unescapeCell } from "../../input/cell-escaping.js";
import { type TableRow, writeTable } from "../../input/table.js";
import { toleranceIn } from "../common/answers.js";
import type { ParsedDeck } from "../common/parsed-deck.js";
import { layoutFromHeader } from "../sheet/header.js";
import { cellAt } from "../sheet/layout.js";

/** The deck has been checked. Its columns may be named in any language. */
export function writeOwnSheet(
  { format, version, name, questions }: Deck,
  columns: Texts["files"]["deckColumns"],
): string {
  const widthOf = (field: "right" | "wrong"): number =>
    Math.max(1, ...questions.map((question) => question[field]?.length ?? 0));
  const [rights, wrongs] = [widthOf("right"), widthOf("wrong")];
  const titles = (title: string, width: number): string[] =>
    Array.from({ length: width }, (_, at) => (width > 1 ? `${title} ${at + 1}` : title));
  const padded = (texts: readonly string[], width: number): string[] =>
    Array.from({ length: width }, (_, at) => escapeSentence(texts[at] ?? ""));
  return writeTable([
    ["format", format],
    ["version", version],
    ...(name === undefined ? [] : [["name", escapeSentence(name)]]),
    [],
    [
      columns.question,
      ...titles(columns.right, rights),
      ...titles(columns.wrong, wrongs),
      columns.tolerance,
      columns.explanation,
    ],
    ...questions.map(({ text, right = [], wrong = [], tolerance = "", explanation = "" }) => [
      escapeSentence(text),
      ...padded(right, rights),
      ...padded(wrong, wrongs),
      tolerance,
      escapeSentence(explanation),
    ]),
  ]);
}

/** A spreadsheet may have saved it again with another separator. */
export function separatorOfOwnSheet(text: string): string | undefined {
  return new RegExp(`^"?format"?([,;\t])"?${DECK_FORMAT}`).exec(text)?.[1];
}

export function isOwnSheet([first]: readonly TableRow[]): boolean {
  return first?.cells[0] === "format" && first.cells[1] === DECK_FORMAT;
}

export function readOwnSheet(parsed: ParsedDeck, rows: readonly TableRow[]): void {
  const headerAt = rows.findIndex(({ cells }) => !["format", "version", "name"].includes(cells[0] ?? ""));
  const settings = new Map(
    rows.slice(0, headerAt < 0 ? undefined : headerAt).map(({ cells }) => [cells[0], cells[1] ?? ""]),
  );
  refuseNewer("deck", Number(settings.get("version")), DECK_VERSION);
  parsed.name = unescaped(settings.get("name") ?? "");
  const [header, ...body] = headerAt < 0 ? [] : rows.slice(headerAt);
  if (!header) return;

  const layout = layoutFromHeader(parsed, header, body);
  for (const row of body) {
    const textAt = (column: number | undefined): string => unescaped(cellAt(row, column));
    parsed.add(
      { line: row.line },
      {
        text: textAt(layout.question),
        right: layout.right.map(textAt).filter(Boolean),
        wrong: layout.wrong?.map(textAt) ?? [],
        tolerance: toleranceIn(textAt(layout.tolerance)),
        explanation: textAt(layout.explanation),
      },
    );
  }
}

/** Someone may have added «a quotation» of their own, which needed no escape. */
function unescaped(cell: string): string {
  const text = unescapeCell(cell);
  return escapeSentence(text) === cell ? text : cell;
}
