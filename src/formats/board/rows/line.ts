// One row that no header explains, read by its own words.

import { halfAPair, notAJump, unknownAction } from "../../input/limits.js";
import { digitsIn, hasTwoNumbers, numberIn } from "../../input/numbers.js";
import { filledCells, numbersIn, type Row } from "../../input/row.js";
import { mentionsAnAction, mentionsPlay } from "../common/effect-words.js";
import type { Doubt, Draft } from "../common/parsed-board.js";
import {
  isNumberWord,
  isTitle,
  type Label,
  labelIn,
  strangeInASentence,
  strangeWords,
  wordsIn,
} from "../common/words.js";
import { ARROW, type Phrase, parsePhrase } from "../values/phrase.js";
import { readSpecialSquares } from "../values/special-squares.js";
import { hintsAtABoard } from "./topic.js";

const BULLET = /^(?:[-*•·–]|\d{1,4}[.)])\s+/;
/** The 1 of "Ladder 1: 3 to 22". */
const ORDINAL = /^(\p{L}+) ?#?\d+ ?[:.)] (?=\D*\d+\D+\d)/u;
/** As in `snakes.set(31, 9)`. */
const ADDING_METHOD = /\.(set|append|insert|push|(push|emplace)_back)\(/g;
const STARTS_WITH_A_SQUARE = /^\W*\d+\s*([,;\t|-]|to\b|$)/;
const STARTS_WITH_A_LABEL = /^\W*((snake|chute|ladder)\b.*\d|[SL]\d+-)/i;
/** "Mines: 11" and "Mine on 11" may be about a square, where "Class 3" is not. */
const POINTS_AT_A_NUMBER = /([:=,;|]|\b(on|at|to|square)) ?\d|\t\d/i;
/** The end of "Miss a go on 10 (mud)" or "Miss a go on 10 - stuck in the mud". */
const TRAILING_NOTE = /(?<=\d) ?[(,:–-][^\d]{1,80}$/;
const YEAR = /^(19|20)\d\d$/;

/** `doubt` is that which a title or header above has cast on the rows. */
export function readLine(draft: Draft, row: Row, heading: Label | undefined, doubt?: Doubt): void {
  if (readSquaresLine(draft, row)) return;
  const text = row.text.replace(BULLET, "").replace(ORDINAL, "$1 ").replace(ADDING_METHOD, "(");
  const words = wordsIn(text);
  const inCells = mentionsAnAction(words) ? undefined : phraseInCells(row, heading);
  const phrase = inCells ?? parsePhrase(text, heading, row.where);
  if (phrase && (phrase.isSure || phrase.strange.length === 0)) {
    const speaksOfJumps = ARROW.test(text) || hintsAtABoard(text);
    const ownDoubt = phrase.strange.length > 0 ? { where: row.where, found: row.text } : undefined;
    for (const { from, to, label } of phrase.pairs)
      draft.addPair(from, to, label, speaksOfJumps ? undefined : (doubt ?? ownDoubt));
    draft.ignoreBesideAJump(phrase.strange, row.where);
  } else if (mentionsAnAction(words) && (draft.listsJumps || !isTitle(words))) {
    throw unknownAction(row.where, row.text);
  } else if (draft.listsJumps || heading || looksLikeAJump(text)) {
    const isHalf = strangeWords(words).length === 0 && digitsIn(text).length === 1;
    throw (isHalf ? halfAPair : notAJump)(row.where, row.text);
  } else if (mayBeAboutASquare(text)) ignoreAsATitle(draft, row);
}

/** Reads a row of special squares, if it is one. `effect` is that of the heading above. */
export function readSquaresLine(draft: Draft, { text, where }: Row, effect?: string): boolean {
  // The 10 of "10. Miss a go" is no bullet.
  const read = (line: string): boolean =>
    [line.replace(BULLET, ""), line].some((part) => readSpecialSquares(draft, part, effect));
  if (read(text)) return true;
  const note = TRAILING_NOTE.exec(text);
  if (!note || !read(text.slice(0, note.index))) return false;
  draft.ignore(note[0].trim(), where, "The rest of the line was read.");
  return true;
}

export function ignoreAsATitle(draft: Draft, { text, where }: Row): void {
  draft.ignore(text, where, "It was taken for a title or a note. If it is a jump, write it as 3 -> 22.");
}

function mayBeAboutASquare(text: string): boolean {
  const words = wordsIn(text);
  if (hasTwoNumbers(text) || POINTS_AT_A_NUMBER.test(text) || mentionsPlay(words)) return true;
  return !isTitle(words) && !digitsIn(text).every((number) => YEAR.test(number));
}

/** Whether a line is meant as a jump, even one that cannot be read. Such a line is never passed over. */
export function looksLikeAJump(text: string): boolean {
  if (STARTS_WITH_A_SQUARE.test(text) || STARTS_WITH_A_LABEL.test(text)) return true;
  const strange = strangeWords(wordsIn(text));
  const spelledOut = strange.filter(isNumberWord).length;
  const numbers = spelledOut + digitsIn(text).length;
  return (numbers > 0 && ARROW.test(text)) || (numbers > 1 && spelledOut > 0 && spelledOut === strange.length);
}

/** A spreadsheet's row: two cells of squares, and perhaps a label and notes in others. */
function phraseInCells(row: Row, heading: Label | undefined): Phrase | undefined {
  const [from, to, third] = numbersIn(row);
  const others = filledCells(row).filter((cell) => numberIn(cell) === undefined);
  if (!row.hasColumns || from === undefined || to === undefined || third !== undefined) return undefined;
  // In "3,22; 40,77" the cells look like decimals.
  if (!Number.isInteger(from) || !Number.isInteger(to) || others.some(hasTwoNumbers)) return undefined;
  const labelOf = (cell: string): Label | undefined => labelIn(wordsIn(cell));
  const label = others.map(labelOf).find(Boolean) ?? heading;
  const strange = others.flatMap((cell) => (labelOf(cell) ? strangeInASentence(wordsIn(cell)) : cell));
  return { pairs: [{ from, to, label }], strange, isSure: true };
}
