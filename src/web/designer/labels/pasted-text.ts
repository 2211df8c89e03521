// Whether pasted text is a board, or words to write on one. "9-2" may be either a snake or a sum.

import { itemsIn } from "./split-list.js";

const SIGNS_OF_A_BOARD = [
  /#(board|play)(=|%3D)/i,
  // A key of JSON or YAML, or a variable in code.
  /\b(jumps|snakes|ladders)["']? ?[:=]/i,
  /\b(snake|ladder|chute)s?\b\D{0,20}\d+(\W{1,6}| to )\d/i,
  /^\W*from\W+to\b\D*\d/i,
];

/** A link, or text that names its jumps as such. It opens as a board, or is refused as one, whatever the tool. */
export function isClearlyABoard(text: string): boolean {
  return SIGNS_OF_A_BOARD.some((sign) => sign.test(text)) && !isClearlyAList(text);
}

/** A board needs numbers, so a list whose only ones count its lines cannot be one. */
export function isClearlyAList(text: string): boolean {
  const items = itemsIn(text);
  return items.length > 1 && !items.some((item) => /\p{Nd}/u.test(item));
}
