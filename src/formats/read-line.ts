// One row that no header explains, read by its own words.

import type { Draft } from "./draft.js";
import { digitsIn, hasTwoNumbers, numberIn } from "./numbers.js";
import { ARROW, type Phrase, parsePhrase } from "./phrase.js";
import { halfAPair, notAJump } from "./refusals.js";
import { filledCells, numbersIn, type Row } from "./row.js";
import { effectIn, isNumberWord, type Label, labelIn, strangeWords, wordsIn } from "./words.js";

const BULLET = /^(?:[-*•·–]|\d{1,4}[.)])\s+/;
/** The 1 of "Ladder 1: 3 to 22". */
const ORDINAL = /^(\p{L}+) ?#?\d+ ?[:.)] (?=\D*\d+\D+\d)/u;
const STARTS_WITH_A_SQUARE = /^\W*\d+\s*([,;\t|-]|to\b|$)/;
const STARTS_WITH_A_LABEL = /^\W*((snake|chute|ladder)\b.*\d|[SL]\d+-)/i;
/** "Mines: 11" and "Mine on 11" may be about a square, where "Class 3" is not. */
const POINTS_AT_A_NUMBER = /([:=,;|]|\b(on|at|to|square)) ?\d|\t\d/i;

export function readLine(draft: Draft, row: Row, heading: Label | undefined): void {
  const text = row.text.replace(BULLET, "").replace(ORDINAL, "$1 ");
  const words = wordsIn(text);
  const effect = effectIn(words);
  if (effect) {
    for (const at of digitsIn(text)) draft.squares.push({ at: Number(at), effect });
    return;
  }

  const phrase = phraseInCells(row, heading) ?? parsePhrase(text, heading, row.where);
  if (phrase && (phrase.isSure || phrase.strange.length === 0)) {
    for (const { from, to, label } of phrase.pairs) draft.addPair(from, to, label);
    if (phrase.strange.length === 0) return;
    draft.ignore(phrase.strange.join(" "), row.where, "Its squares were read as a plain snake or ladder.");
  } else if (draft.listsJumps || heading || looksLikeAJump(text)) {
    const isHalf = strangeWords(words).length === 0 && digitsIn(text).length === 1;
    throw (isHalf ? halfAPair : notAJump)(row.where, row.text);
  } else if (hasTwoNumbers(text) || POINTS_AT_A_NUMBER.test(text)) {
    draft.ignore(row.text, row.where, "It was taken for a title. If it is a jump, write it as 3 -> 22.");
  }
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
  return { pairs: [{ from, to, label }], strange: others.filter((cell) => !labelOf(cell)), isSure: true };
}
