// Flash cards: a front and a back, as Anki and Quizlet export them.

import type { TableRow } from "../../input/table.js";
import { looksLikeHtml, MarkupStripper } from "../common/markup.js";
import { faults, guesses } from "../common/messages.js";
import type { ParsedDeck, ParsedQuestion } from "../common/parsed-deck.js";
import { splitCells } from "../sheet/cells.js";
import { cellAt, filledColumns } from "../sheet/layout.js";

const ANKI_SETTING =
  /^#(separator|html|tags|columns|notetype|deck|if matches|(?:notetype|deck|tags|guid) column):(.*)$/i;
const ANKI_SEPARATORS = new Map(
  Object.entries({ tab: "\t", comma: ",", semicolon: ";", space: " ", pipe: "|", colon: ":" }),
);
const SOUND = /\[sound:[^[\]]*\]/g;
const CLOZE = /\{\{c\d+::/;
/** Anki's own marks round TeX. */
const TEX = /\[(\$\$?)\]((?:(?!\[\$).){1,500}?)\[\/\1\]/g;

export function isAnki(text: string): boolean {
  const opening = text.slice(0, 2000).trimStart().split("\n");
  const end = opening.findIndex((line) => !line.startsWith("#"));
  return opening.slice(0, end < 0 ? undefined : end).some((line) => ANKI_SETTING.test(line));
}

export function readAnki(parsed: ParsedDeck, text: string): void {
  const lines = text.split("\n");
  const settings = new Map<string, string>();
  for (const [index, line] of lines.entries()) {
    if (line.trim() !== "" && !line.startsWith("#")) break;
    const [, name, value = ""] = ANKI_SETTING.exec(line) ?? [];
    // A file that went through a spreadsheet has empty cells after each setting.
    if (name) settings.set(name.toLowerCase(), value.length > 1 ? (value.split(/[\t,;]/, 1)[0] ?? "").trim() : value);
    if (name || !line.includes("\t")) lines[index] = "";
  }
  const body = lines.join("\n");
  const named = settings.get("separator") ?? "";
  const known = [...ANKI_SEPARATORS.values()];
  const separator =
    ANKI_SEPARATORS.get(named.toLowerCase()) ??
    known.find((mark) => mark === named) ??
    ["\t", "|", ";"].find((mark) => body.includes(mark)) ??
    ",";
  const rows = splitCells(body, separator);
  const passedOver = [...settings].flatMap(([name, value]) => (name.endsWith(" column") ? Number(value) - 1 : []));
  const columns = filledColumns(rows).filter((column) => !passedOver.includes(column));
  readCards(parsed, rows, columns, settings.has("html") ? settings.get("html")?.toLowerCase() !== "false" : undefined);
}

/** The first of `columns` is the front, and the second the back. */
export function readCards(
  parsed: ParsedDeck,
  rows: readonly TableRow[],
  columns: readonly number[],
  statedHtml?: boolean,
): void {
  const isHtml = statedHtml ?? rows.some(({ cells }) => cells.some(looksLikeHtml));
  if (isHtml && !statedHtml) parsed.warn("assumed", guesses.html());
  // Some kinds of note begin with a number or a recording, which is no side of a card.
  const isSide = (column: number): boolean =>
    rows.some((row) => !/^(\[sound:[^\]]*\]|<img[^>]*>)?$/.test(cellAt(row, column)));
  const sides = columns.length > 2 ? columns.slice(0, 10).filter(isSide) : columns;
  const [front = 0, back = front + 1] = sides;
  if (columns.length > 2) parsed.warn("assumed", guesses.frontAndBack({ front: front + 1, back: back + 1 }));
  for (const row of rows) {
    if (cellAt(row, front) || cellAt(row, back))
      parsed.add({ line: row.line }, parseQuestion(cellAt(row, front), cellAt(row, back), isHtml));
  }
}

function parseQuestion(front: string, back: string, isHtml: boolean): ParsedQuestion {
  const stripper = new MarkupStripper();
  const [text = "", answer = ""] = [front, back].map((side) =>
    stripper.strip(side.replace(SOUND, "").replace(TEX, "\\($2\\)"), isHtml ? "html" : "plain"),
  );
  if (CLOZE.test(front)) return { text, fault: faults.cloze() };
  if (back === "") return { text, fault: faults.noBack() };
  const hasMedia = stripper.hasMedia || (front + back).search(SOUND) >= 0;
  // A card with no text on its front can be named only by its back.
  return text === "" && hasMedia ? { text: answer, fault: faults.onlyMedia() } : { text, right: [answer], hasMedia };
}
