import { LaddersError } from "../../../engine/common/errors.js";
import {
  MOST_CELLS,
  MOST_COLUMNS,
  MOST_ROWS,
  MOST_UNPACKED_BYTES,
  refuseIfTooLarge,
  refuseIfTooMany,
} from "../limits.js";
import type { LocatedExcerpt } from "../location.js";
import { fileMessages } from "../messages.js";
import { plainNumber } from "../numbers.js";
import { subscript, superscript } from "../superscripts.js";
import type { TableRow } from "../table.js";
import { elementsAt, parseXml, textAt, type XmlElement } from "../xml.js";
import type { NumberFormat } from "./number-formats.js";

export interface Worksheet {
  /** The rows that are not empty. */
  readonly rows: readonly TableRow[];
  /** The cells that hold a date, which their author may not have meant. */
  readonly dates: readonly LocatedExcerpt[];
}

/** Reads the sheets of one workbook, which share its texts, its formats and its limits. */
export class WorksheetReader {
  readonly #strings: string[] = [];
  readonly #formats: readonly NumberFormat[];
  #cells = 0;
  #characters = 0;

  constructor(stringsXml: string | undefined, formats: readonly NumberFormat[]) {
    if (stringsXml !== undefined)
      parseXml(stringsXml, { name: "si", visit: (item) => this.#strings.push(richText(item)) });
    this.#formats = formats;
  }

  read(xml: string): Worksheet {
    const rows: TableRow[] = [];
    const dates: LocatedExcerpt[] = [];
    let line = 0;
    const readRow = (row: XmlElement): void => {
      line = Math.max(line + 1, Math.floor(Number(row.attributes.r)) || 0);
      const cells: string[] = [];
      let column = 0;
      for (const cell of elementsAt(row, "c")) {
        column = Math.max(column + 1, columnNumber(cell.attributes.r ?? ""));
        const { text, isDate } = this.#contentOf(cell);
        if (text.trim() === "") continue;
        refuseIfTooFar(cell, line, column);
        this.#count(column - cells.length, text);
        while (cells.length < column - 1) cells.push("");
        cells.push(text);
        if (isDate) dates.push({ where: { line }, found: text });
      }
      if (cells.length > 0) rows.push({ line, cells });
    };
    parseXml(xml, { name: "row", visit: readRow });
    return { rows, dates };
  }

  #contentOf(cell: XmlElement): { text: string; isDate?: boolean } {
    const { t: type = "n", s: style = "0" } = cell.attributes;
    if (type === "inlineStr") return { text: richText(elementsAt(cell, "is")[0]) };
    const value = textAt(cell, "v");
    if (value === "") return { text: "" };
    if (type === "s") return { text: this.#strings[Number(value)] ?? "" };
    if (type === "b") return { text: value === "0" ? "False" : "True" };
    if (type !== "n" || !Number.isFinite(Number(value))) return { text: value };
    const { write = plainNumber, isDate = false } = this.#formats[Number(style)] ?? {};
    return { text: write(Number(value)), isDate };
  }

  /** Many cells can name one long shared text, which is another way for a small file to expand. */
  #count(cells: number, text: string): void {
    this.#cells += cells;
    this.#characters += text.length;
    refuseIfTooMany(this.#cells, MOST_CELLS, fileMessages.tooManyCells);
    refuseIfTooLarge(this.#characters, MOST_UNPACKED_BYTES, fileMessages.tooLargeUnpacked);
  }
}

function refuseIfTooFar({ attributes }: XmlElement, line: number, column: number): void {
  if (line <= MOST_ROWS && column <= MOST_COLUMNS) return;
  const cell = attributes.r ?? `R${line}C${column}`;
  throw new LaddersError("limit", fileMessages.cellTooFar({ cell, rows: MOST_ROWS, columns: MOST_COLUMNS }));
}

/** "AB7" is in column 28. */
function columnNumber(reference: string): number {
  const letters = /^[A-Z]{0,4}/.exec(reference)?.[0] ?? "";
  return [...letters].reduce((number, letter) => number * 26 + Number.parseInt(letter, 36) - 9, 0);
}

/** Text is whole or in styled runs. A character that XML cannot hold is written as _x000D_. */
function richText(item: XmlElement | undefined): string {
  const runs = elementsAt(item, "r").map((run) =>
    raisedOrLowered(textAt(run, "t"), elementsAt(run, "rPr", "vertAlign")[0]?.attributes.val),
  );
  return (textAt(item, "t") + runs.join(""))
    .replace(/_x([\dA-F]{4})_/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/\r\n?/g, "\n")
    .trim();
}

function raisedOrLowered(text: string, alignment: string | undefined): string {
  if (alignment === "superscript") return superscript(text);
  return alignment === "subscript" ? subscript(text) : text;
}
