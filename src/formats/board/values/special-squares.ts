// Special squares in words: "Miss a go on 10", "22: go again", "skip 7, 9 and 12".

import type { SpecialSquare } from "../../../engine/data/board-data.js";
import { digitsIn } from "../../input/numbers.js";
import { effectIn, withOneInWords } from "../common/effect-words.js";
import type { ParsedBoard } from "../common/parsed-board.js";

/** A spreadsheet may write 10 as 10.0. */
const ZERO_DECIMALS = /(?<=\d)\.0{1,2}(?!\d)/g;
const NUMBER_SIGN = /\bno\.? ?(?=\d)/gi;
const BETWEEN_SQUARES = /^[\s,;|&"]*((and|or) )?$/i;
/** The number in "skip 2 turns" is a count, and that in "roll again on a 6" is a roll. */
const UNIT = /^ ?(turns?|go(es)?(?! again)|rounds?|times|squares|spaces|places|extra (\w+s)|more)\b/i;
const ARTICLE = /\ban? $/i;

/** Reads a text that gives special squares and nothing else. Returns false, having read nothing, for any other. */
export function readSpecialSquares(parsed: ParsedBoard, text: string, heading?: string): boolean {
  const plain = withOneInWords(text.normalize("NFKC")).replace(ZERO_DECIMALS, "").replace(NUMBER_SIGN, "");
  const whole = squaresIn(plain, heading);
  const clauses = whole ? [whole] : plain.split(/[,;.] (?=\S)/).map((clause) => squaresIn(clause, undefined));
  if (!clauses.every((squares) => squares !== undefined)) return false;
  for (const square of clauses.flat()) parsed.squares.push(square);
  return true;
}

function squaresIn(text: string, heading: string | undefined): SpecialSquare[] | undefined {
  const [before = "", ...gaps] = text.split(/\d+/);
  const after = gaps.pop();
  if (after === undefined || UNIT.test(after) || ARTICLE.test(before)) return undefined;
  if (!gaps.every((gap) => BETWEEN_SQUARES.test(gap))) return undefined;
  const words = `${before} ${after}`;
  const effect = /\p{L}/u.test(words) ? effectIn(words) : heading;
  return effect === undefined ? undefined : digitsIn(text).map((at) => ({ at: Number(at), effect }));
}
