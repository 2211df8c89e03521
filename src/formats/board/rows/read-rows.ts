// Spreadsheets and typed text, from the top down. Headers and headings decide how the rows below them are read.

import { textInCell } from "../../input/cell-escaping.js";
import { coordinates, notAJump, secondBoard } from "../../input/limits.js";
import { digitsIn, hasTwoNumbers } from "../../input/numbers.js";
import { filledCells, loneNumber, type Row } from "../../input/row.js";
import { effectIn, mentionsAnAction, mentionsPlay, withoutImpliedDirection } from "../common/effect-words.js";
import type { Key } from "../common/keys.js";
import type { Draft } from "../common/parsed-board.js";
import {
  isTitle,
  type Label,
  labelIn,
  namesJumps,
  opensARemark,
  settingIn,
  strangeInASentence,
  strangeWords,
  wordsIn,
} from "../common/words.js";
import { readFormat, readSetting } from "../values/settings.js";
import { ignoreAsATitle, looksLikeAJump, readLine, readSquaresLine } from "./line.js";
import { readBareNumbers, statesBareSize } from "./number-layouts.js";
import {
  type Block,
  blocksIn,
  isHeaderRow,
  isRecord,
  isSquaresHeader,
  keysIn,
  namesCoordinates,
  readRecord,
  splitByBlock,
} from "./table.js";
import { Topic } from "./topic.js";

const JUST_A_SIZE = /^(\d+ ?[x×] ?\d+|\d+ squares)$/i;
/** "Size: 36", "size = 36" or "Board size 36". */
const KEY_AND_VALUE = /^([^\d:=]{1,40})(?:[:=]|\s(?=\d))(.+)$/s;
/** The name that a spreadsheet gives to a column that has none. */
const NUMBERED_COLUMN = /^col(umn)? ?1$/i;
const PLURAL = /(snake|chute|ladder)s\b/i;
const ENDS_IN_A_PAIR = /[\s:]\d{1,4}(-| | to )\d{1,4}$/;
const SPECIAL_SQUARES =
  /^\W*(specials?|effects?|special (squares|cells|tiles|spaces|effects)|square\s+(effect|action))\W*$/i;
const TOTALS = /^(total|sum|count|average)s?\b/i;

export function readRows(draft: Draft, rows: readonly Row[]): void {
  const reader = new RowReader(draft);
  // Our own format has no layout of bare numbers, in which one might pass for the size.
  const isOurs = readFormat(draft, rows.map(keyAndValue));
  const firstNumbers = isOurs ? -1 : rows.findIndex(({ text }) => !/\p{L}/u.test(text));
  for (const [index, row] of rows.entries()) {
    const rest = index === firstNumbers && reader.isAtTheTop ? rows.slice(index) : undefined;
    if (rest && !reader.topic.doubtAbout(row) && readBareNumbers(draft, rest, reader.heading)) return;
    if (rest && statesBareSize(rest)) {
      draft.size = loneNumber(row);
      draft.warn("size", `${row.where}: ${row.text} was taken as the size. Write "size ${row.text}" to be sure.`);
    } else reader.read(row);
  }
  reader.endEffectSection();
}

class RowReader {
  /** The label of the section that we are in. */
  heading: Label | undefined;
  readonly topic: Topic;
  readonly #draft: Draft;
  readonly #settings = new Set<string>();
  #keys: readonly Key[] | undefined;
  #blocks: readonly Block[] = [];
  /** Words over the columns that we do not know as a header. */
  #strangeHeader: Row | undefined;
  /** The effect that heads the section, such as "Miss a go:". Numbers under it are its squares. */
  #effect: string | undefined;
  /** That heading, until a square follows it. */
  #unusedEffect: Row | undefined;
  /** A section about something that we lack, such as "Mines:". Its rows are not jumps. */
  #isSkipping = false;

  constructor(draft: Draft) {
    this.#draft = draft;
    this.topic = new Topic(draft);
  }

  /** Whether nothing has yet shown how the jumps are laid out. */
  get isAtTheTop(): boolean {
    const isInSection = this.#blocks.length > 0 || this.#isSkipping || this.#effect !== undefined;
    return !this.#keys && !isInSection && this.#draft.pairs.length === 0;
  }

  read(row: Row): void {
    const keys = this.#keys;
    if (!this.#draft.listsJumps) this.topic.read(row, mayBeAHeader(row));
    if (isHeaderRow(row) || isSquaresHeader(row)) this.#readHeader(row);
    else if (this.#readSetting(row) || this.#readCount(row) || this.#readSquares(row)) return;
    else if (isRemark(row)) {
      if (mentionsPlay(wordsIn(row.text))) ignoreAsATitle(this.#draft, row);
    } else if (keys && isRecord(row, keys)) {
      if (!this.#isSkipping) readRecord(this.#draft, row, keys, this.heading);
    } else if (namesCoordinates(row)) throw coordinates(row.where, row.text);
    else if (keys || !/\p{N}/u.test(row.text)) this.#readWords(row);
    else if (!this.#isSkipping) this.#readJumps(row);
  }

  #readHeader(row: Row): void {
    this.#keys = keysIn(row, this.#blocks);
    this.endEffectSection();
    if (isHeaderRow(row)) this.#draft.listsJumps = true;
    else this.#beginSection(undefined);
  }

  /** Reads special squares, or a heading that names their effect. */
  #readSquares(row: Row): boolean {
    const keys = this.#keys;
    // Under a header, a second number may be the row's id. And in our own format, any name may be a program's effect.
    const needsColumns = keys && isRecord(row, keys) && (hasTwoNumbers(row.text) || this.#draft.isCanonical);
    if ((!needsColumns || this.#effect) && readSquaresLine(this.#draft, row, this.#effect)) {
      this.#unusedEffect = undefined;
      return true;
    }
    this.endEffectSection();
    this.#effect = effectIn(row.text);
    if (!this.#effect) return false;
    this.#beginSection(undefined);
    this.#unusedEffect = row;
    return true;
  }

  endEffectSection(): void {
    const heading = this.#unusedEffect;
    if (heading) this.#draft.ignore(heading.text, heading.where, "It names no square.");
    this.#effect = undefined;
    this.#unusedEffect = undefined;
  }

  #readSetting(row: Row): boolean {
    // Under a header, a row with this many cells is a jump, whatever its first cell says.
    if (this.#keys && filledCells(row).length > 2) return false;
    const [key, value] = keyAndValue(row);
    const setting = settingIn(wordsIn(key));
    if (key === "" || (this.#keys && setting === "name")) return false;
    if (setting === "size" && this.#settings.has(key) && this.#draft.listsJumps) throw secondBoard(row.where, row.text);
    if (setting) this.#settings.add(key);
    return readSetting(this.#draft, key, textInCell(value), row.where);
  }

  /** Reads a heading that counts its section: "Snakes: 2", "Snakes (2)" or "2 snakes". */
  #readCount({ text }: Row): boolean {
    const [count, other] = digitsIn(text);
    if (this.#keys || count === undefined || other !== undefined) return false;
    if (!PLURAL.test(text) || !namesJumps(wordsIn(text))) return false;
    this.#beginSection(labelIn(wordsIn(text)));
    if (this.heading) this.#draft.counts.set(this.heading, Number(count));
    return true;
  }

  /** A row without squares is a heading, a title or a footer. */
  #readWords(row: Row): void {
    const { text, where } = row;
    if (looksLikeAJump(text)) throw notAJump(where, text);
    const words = withoutImpliedDirection(wordsIn(text));
    const label = labelIn(words);
    const hasColon = text.endsWith(":");
    // "Big snakes:" heads a section, but "Snake game" is the title of a whole board.
    const namesTheBoard = words.includes("game") || words.includes("board");
    // Numbers under "Go back" are no jumps, wherever it stands.
    const headsAnAction =
      mentionsAnAction(words) && (hasColon || row.hasColumns || strangeWords(words).length === 1) && !isTitle(words);
    if ((namesJumps(words) && !namesTheBoard) || (hasColon && label)) {
      this.#beginSection(label);
      this.#blocks = blocksIn(row);
      if (!namesJumps(words)) this.#draft.ignoreBesideAJump(strangeInASentence(words), where);
    } else if (SPECIAL_SQUARES.test(text)) {
      this.#beginSection(undefined);
    } else if (!this.#draft.listsJumps && !headsAnAction) {
      this.#strangeHeader = row.hasColumns && filledCells(row).length > 1 ? row : undefined;
      const mayHeadASection = hasColon && strangeWords(words).length > 0 && !isTitle(words);
      if (mayHeadASection || mentionsPlay(words)) ignoreAsATitle(this.#draft, row);
    } else {
      this.#beginSection(undefined);
      this.#isSkipping = headsAnAction || (hasColon && strangeWords(words).length > 0);
      this.#draft.ignore(text, where, this.#isSkipping ? "So were the lines under it." : "It is not a jump.");
    }
  }

  #beginSection(label: Label | undefined): void {
    this.heading = label;
    this.#blocks = [];
    this.#isSkipping = false;
  }

  #readJumps(row: Row): void {
    const draft = this.#draft;
    if (this.#blocks.length === 0) readLine(draft, row, this.heading, this.topic.doubtAbout(row));
    for (const [part, label] of splitByBlock(row, this.#blocks)) readLine(draft, part, label);
    if (!this.#strangeHeader || !draft.listsJumps) return;
    const guess = "the columns were read as from and to, in that order. Name them so to be sure.";
    draft.warn("header", `${this.#strangeHeader.where}: ${guess}`);
    this.#strangeHeader = undefined;
  }
}

/** Splits a row that may state a setting. The key is empty if it cannot be one. */
function keyAndValue(row: Row): [key: string, value: string] {
  if (JUST_A_SIZE.test(row.text)) return ["size", row.text];
  const [first = "", ...rest] = filledCells(row);
  if (NUMBERED_COLUMN.test(first)) return ["", ""];
  if (row.hasColumns && rest.length > 0 && !/[:=]./.test(first)) return [first, rest.join(", ")];
  const [, key = "", value = ""] = KEY_AND_VALUE.exec(row.hasColumns ? filledCells(row).join(", ") : row.text) ?? [];
  return [key.trim(), value.trim()];
}

/** "Title, Garden" and "Teacher, Ms Rao" tell of the board. "Date, Visitors" and "Note 1, Note 2" head columns. */
function mayBeAHeader(row: Row): boolean {
  const [first = "", second = ""] = filledCells(row);
  const startsAlike = wordsIn(first)[0] === wordsIn(second)[0];
  if (startsAlike || (/^(id|date|row|line|page)$/i.test(first) && !/\d/.test(second))) return true;
  return !isRemark(row) && !settingIn(wordsIn(keyAndValue(row)[0]));
}

/** Whether a row is a note or a spreadsheet's totals, which tell nothing of the game. */
function isRemark(row: Row): boolean {
  if (TOTALS.test(row.text)) return true;
  const words = wordsIn(row.text);
  if (!opensARemark(words) || labelIn(words) || looksLikeAJump(row.text) || ENDS_IN_A_PAIR.test(row.text)) return false;
  // "Class,3" is a note. "Line 1,3,22" may be a jump, and "id,von,nach" a header.
  return !row.hasColumns || (filledCells(row).length <= 2 && !namesCoordinates(row));
}
