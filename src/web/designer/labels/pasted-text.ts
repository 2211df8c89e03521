// Whether pasted text is a board, or words to write on one. "9-2" may be either a snake or a sum.

import { texts } from "../../lib/texts.js";
import { itemsIn } from "./split-list.js";

/** A browser's text field stalls on much more than this. */
const MOST_CHARACTERS = 100_000;
const MOST_LINES = 10_000;

const SIGNS_OF_A_BOARD = [
  /#(board|play)(=|%3D)/i,
  // JSON.
  /^\s*(\{\s*"|\[\s*[[{])/,
  // A key of YAML, or a variable in code.
  /\b(jumps|snakes|ladders) ?[:=]\W{1,20}(\d|from)/i,
  /\b(snake|ladder|chute)s?\b\D{0,20}\d+(\W{1,6}| to )\d/i,
  /^\W*from\W+to\b\D*\d/i,
];

/** A link, or text that names its jumps as such. It opens as a board, or is refused as one, whatever the tool. */
export function isClearlyABoard(text: string): boolean {
  return SIGNS_OF_A_BOARD.some((sign) => sign.test(text));
}

/** A board needs numbers, so a list whose only ones count its lines cannot be one. */
export function isClearlyAList(text: string): boolean {
  const items = itemsIn(text.slice(0, MOST_CHARACTERS));
  return items.length > 1 && !items.some((item) => /\p{Nd}/u.test(item));
}

export function hasSeveralItems(text: string): boolean {
  return itemsIn(text.slice(0, MOST_CHARACTERS)).length > 1;
}

/** The text as a list to offer, unless it is too long to show. */
export function importList(text: string): { readonly list: string } | { readonly refusal: string } {
  const fits = text.length <= MOST_CHARACTERS && text.trim().split("\n").length <= MOST_LINES;
  return fits ? { list: text } : { refusal: texts.labels.list.tooMuch(MOST_LINES, MOST_CHARACTERS) };
}
