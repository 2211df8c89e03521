// Spreadsheets and typed text. Rows under a header are read by their columns, and all others by their words.

import { textInCell } from "./cell-text.js";
import type { Draft } from "./draft.js";
import { numberIn } from "./numbers.js";
import { type Phrase, parsePhrase } from "./phrase.js";
import { loneNumber, readCounted } from "./read-counted.js";
import { type Field, isEnd, type Key, keyFor, readFields } from "./read-fields.js";
import { isGrid, readGrid } from "./read-grid.js";
import { readRun } from "./read-jumps.js";
import { readSetting, refuseNewerBoard } from "./read-settings.js";
import { halfAPair, notAJump } from "./refusals.js";
import { isHeader, type Row } from "./rows.js";
import { effectIn, type Label, labelIn, namesJumps, settingIn, strangeWords, wordsIn } from "./words.js";

const BULLET = /^(?:[-*•·–]|\d{1,4}[.)])\s+/;
const NUMBERED_LABEL = /^(\p{L}+)\s*#?\d+\s*[:.)]\s+(?=\D*\d+\D+\d)/u;

export function readRows(draft: Draft, rows: readonly Row[]): void {
  const reader = new RowReader(draft);
  const firstNumbers = rows.findIndex(({ text }) => !/\p{L}/u.test(text));
  for (const [index, row] of rows.entries()) {
    if (index === firstNumbers && reader.readBareNumbers(rows.slice(index))) return;
    reader.read(row);
  }
}

class RowReader {
  readonly #draft: Draft;
  readonly #settings: [string, string][] = [];
  #keys: readonly Key[] | undefined;
  /** The label of the section that we are in. */
  #heading: Label | undefined;
  /** The last row that was only words: it may label the columns below it, or be a header that we do not know. */
  #above: Row | undefined;
  /** A section about something that we lack. Its rows are not jumps. */
  #isInForeignSection = false;
  #isSizeNext = false;

  constructor(draft: Draft) {
    this.#draft = draft;
  }

  /** Tries the layouts that can only be told from all their rows together. Returns true if one took them. */
  readBareNumbers(rows: readonly Row[]): boolean {
    const draft = this.#draft;
    if (this.#keys || draft.pairs.length > 0 || this.#isInForeignSection) return false;
    const numbers = rows.map(({ text }) => text.split(/[\s,;|"[\]]+/).filter(Boolean));
    const side = loneNumber(rows[0]) === rows.length - 1 ? 1 : 0;
    if (isGrid(numbers.slice(side))) {
      readGrid(draft, numbers.slice(side));
      return true;
    }
    const [run = []] = numbers;
    if (
      rows.length === 1 &&
      run.length > 2 &&
      /^(\d+([\s,;]+|$))+$/.test(rows[0]?.text ?? "") &&
      isOneRun(rows[0]?.text ?? "")
    ) {
      readRun(draft, run.map(Number), this.#heading, rows[0]?.where ?? "");
      return true;
    }
    this.#isSizeNext = leadsWithSize(rows);
    return !this.#isSizeNext && readCounted(draft, rows, this.#heading);
  }

  read(row: Row): void {
    if (this.#isSizeNext) this.#readLeadingSize(row);
    else if (isHeader(row.cells)) this.#readHeader(row);
    else if (this.#readSetting(row)) this.#above = undefined;
    else if (!/\p{N}/u.test(row.text) && !this.#fillsBothEnds(row)) this.#readWords(row);
    else if (this.#isInForeignSection) this.#above = undefined;
    else if (this.#keys) this.#readUnderHeader(row, this.#keys);
    else this.#readPhrase(row);
  }

  #readLeadingSize(row: Row): void {
    this.#isSizeNext = false;
    this.#draft.size = loneNumber(row);
    this.#draft.warn("size", `${row.where}: ${row.text} was taken as the size. Write "size ${row.text}" to be sure.`);
  }

  #readHeader({ cells }: Row): void {
    // Side by side, each block has its heading over its first column.
    const over = (this.#above?.cells ?? []).map((cell) => labelIn(wordsIn(cell)));
    const isSideBySide = this.#above !== undefined && !this.#heading && over.filter(Boolean).length > 1;
    let label: Label | undefined;
    this.#keys = cells.map((cell, column) => {
      label = isSideBySide ? (over[column] ?? label) : undefined;
      return keyFor(cell, label);
    });
    this.#draft.listsJumps = true;
    this.#above = undefined;
  }

  /** Reads "size: 36", "Board size 36", "finish,reach" or "10x10". */
  #readSetting({ cells, text, where }: Row): boolean {
    if (/^(\d+\s*[x×]\s*\d+|\d+ squares)$/i.test(text)) return readSetting(this.#draft, "size", text, where);
    const filled = cells.filter(Boolean);
    const isCells = filled.length > 1 && /[,;\t|]/.test(text) && !/[:=]./.test(filled[0] ?? "");
    const [, key = "", value = ""] = isCells
      ? ["", filled[0], filled.slice(1).join(", ")]
      : (/^([^\d:=]{1,40})(?:[:=]|\s(?=\d))(.+)$/s.exec(text) ?? []);
    const words = wordsIn(key);
    // Under a header, a row that fills the columns of a jump is one, whatever its first cell says.
    const isJumpRow = this.#keys && this.#draft.pairs.length > 0 && filled.length > 2;
    if (words.length === 0 || isJumpRow || (settingIn(words) === "name" && this.#keys)) return false;
    if (namesJumps(words) && /s\b/i.test(key) && /^\s*\d+\s*$/.test(value) && !this.#keys) {
      this.#heading = labelIn(words);
      if (this.#heading) this.#draft.counts.set(this.#heading, Number(value));
      return true;
    }
    this.#settings.push([key, value]);
    if (key === "version") refuseNewerBoard(this.#settings);
    return readSetting(this.#draft, key, textInCell(value.trim()), where);
  }

  #fillsBothEnds({ cells }: Row): boolean {
    return (this.#keys ?? []).filter((key, column) => isEnd(key) && cells[column]).length > 1;
  }

  /** A row without numbers is a heading, a title or a remark. */
  #readWords(row: Row): void {
    const words = wordsIn(row.text);
    const isHeading = namesJumps(words);
    const isTitle = !this.#draft.listsJumps;
    this.#above = row;
    this.#isInForeignSection =
      !isHeading &&
      !isTitle &&
      /^\p{L}+:?$/u.test(row.text) &&
      strangeWords(words).length > 0 &&
      row.text.endsWith(":");
    // "Our snakes:" heads a section, but "Snake game" may be the title of a whole board.
    const label = isHeading || row.text.endsWith(":") ? labelIn(words) : undefined;
    if (isHeading || label || this.#isInForeignSection) this.#heading = label;
    else if (!isTitle) {
      this.#heading = undefined;
      this.#draft.ignore(row.text, row.where, "It holds no squares.");
    }
    if (this.#isInForeignSection) this.#draft.ignore(row.text, row.where, "So were the lines under it.");
  }

  #readUnderHeader(row: Row, keys: readonly Key[]): void {
    if (
      /^(total|sum|count|average)s?\b/i.test(row.text) ||
      (!keys.some((key, column) => isEnd(key) && row.cells[column]) && row.cells.filter(Boolean).length === 1)
    ) {
      this.#draft.ignore(row.text, row.where, "It is not a jump.");
      return;
    }
    const fields = Array.from({ length: Math.max(row.cells.length, keys.length) }, (_, column): Field => {
      const key = keys[column];
      // Programs write row numbers under a first column with no name.
      const unnamed: Key = {
        text: `column ${column + 1}`,
        role: column === 0 ? "decoration" : "unknown",
        label: undefined,
      };
      return [key?.text ? key : unnamed, textInCell(row.cells[column] ?? "")];
    });
    readFields(this.#draft, fields, this.#heading, row.where);
  }

  #readPhrase(row: Row): void {
    const draft = this.#draft;
    const text = row.text.replace(BULLET, "").replace(NUMBERED_LABEL, "$1 ");
    const words = wordsIn(text);
    const effect = effectIn(words);
    if (effect) {
      for (const [at] of text.matchAll(/\d+(\.\d+)?/g)) draft.squares.push({ at: Number(at), effect });
      return;
    }
    const phrase = this.#phraseInCells(row) ?? parsePhrase(text, this.#heading, row.where);
    const mayBeTitle =
      !draft.listsJumps &&
      !this.#heading &&
      strangeWords(words).length > 0 &&
      !/^\W*\d+\s*([,;\t|>→-]|to\b)/.test(text);
    if (phrase && (phrase.isSure || phrase.strange.length === 0)) this.#add(phrase, row);
    else if (mayBeTitle && !/^(snake|chute|ladder)\b/i.test(text)) {
      draft.ignore(row.text, row.where, "It was taken for a title. If it is a jump, write it as 3 -> 22.");
    } else if (strangeWords(words).length === 0 && text.match(/\d+/g)?.length === 1)
      throw halfAPair(row.where, row.text);
    else throw notAJump(row.where, row.text);
  }

  /** A spreadsheet's row with no header: two cells of squares, and perhaps a label and notes in others. */
  #phraseInCells({ cells, text }: Row): Phrase | undefined {
    const squares = cells.map(numberIn).filter((square) => square !== undefined);
    const [from, to] = squares;
    const others = cells.filter((cell) => cell !== "" && numberIn(cell) === undefined);
    const isSheetRow = /[,;\t|]/.test(text) && squares.length === 2 && squares.every(Number.isInteger);
    if (!isSheetRow || from === undefined || to === undefined || others.some((cell) => /\d\D+\d/.test(cell)))
      return undefined;
    const label = others.map((cell) => labelIn(wordsIn(cell))).find(Boolean) ?? this.#heading;
    const strange = others.filter((cell) => !labelIn(wordsIn(cell)));
    return { pairs: [{ from, to, label }], strange, isSure: true };
  }

  #add({ pairs, strange }: Phrase, row: Row): void {
    const draft = this.#draft;
    const above = this.#above;
    if (
      above &&
      draft.pairs.length === 0 &&
      /[,;\t|]/.test(above.text) &&
      above.cells.filter(Boolean).length > 1 &&
      !namesJumps(wordsIn(above.text))
    ) {
      draft.warn(
        "header",
        `${above.where}: the columns were read as from and to, in that order. Name them so to be sure.`,
      );
    }
    for (const { from, to, label } of pairs) draft.addPair(from, to, label);
    if (strange.length > 0)
      draft.ignore(strange.join(" "), row.where, "Its squares were read as a plain snake or ladder.");
  }
}

/** Whether every gap in a line of numbers is the same, so that nothing marks its pairs. */
function isOneRun(text: string): boolean {
  return new Set(text.match(/\D+(?=\d)/g)).size === 1;
}

/** A lone first number is the size if it is not a count of what follows, and every square fits within it. */
function leadsWithSize([first, ...rest]: readonly Row[]): boolean {
  const lead = loneNumber(first);
  if (lead === undefined || !/^\d+$/.test(first?.text ?? "") || rest.length === 0 || lead === rest.length) return false;
  const fits = ({ text }: Row): boolean => (text.match(/\d+/g) ?? []).every((square) => Number(square) <= lead);
  return rest.every((row) => loneNumber(row) === undefined && fits(row));
}
