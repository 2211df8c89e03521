// Special squares in words: "Miss a go on 10", "22: go again", "skip 7, 9 and 12", "go back 3 on 20".

import type { SpecialSquare } from "../../../engine/data/board-data.js";
import { digitsIn } from "../../input/numbers.js";
import {
  actionIn,
  countsIn,
  directionOf,
  effectNameIn,
  type FoundCount,
  type SquareAction,
  withOneInWords,
} from "../common/effect-words.js";
import type { ParsedBoard } from "../common/parsed-board.js";

/** A spreadsheet may write 10 as 10.0. */
const ZERO_DECIMALS = /(?<=\d)\.0{1,2}(?!\d)/g;
const NUMBER_SIGN = /\bno\.? ?(?=\d)/gi;
const BETWEEN_SQUARES = /^[\s,;|&"]*((and|or) )?$/i;
/** The number in "skip 2 turns" is a count, and that in "roll again on a 6" is a roll. */
const UNIT =
  /^ ?(turns?|go(es)?(?! (again|back|forward|ahead))|rounds?|times|squares|spaces|places|extra (\w+s)|more)\b/i;
const ARTICLE = /\ban? $/i;
/** In "back 20, 5" or "back 20 -> 5", nothing says which number is the count. */
const NUMBER_FOLLOWS = /^[^\p{L}\d:]*\d/u;

/** Reads a text that gives special squares and nothing else. Returns false, having read nothing, for any other. */
export function readSpecialSquares(parsed: ParsedBoard, text: string, heading?: SquareAction): boolean {
  const plain = withOneInWords(text.normalize("NFKC")).replace(ZERO_DECIMALS, "").replace(NUMBER_SIGN, "");
  const whole = squaresIn(plain, heading);
  const clauses = whole ? [whole] : plain.split(/[,;.] (?=\S)/).map((clause) => squaresIn(clause, undefined));
  if (!clauses.every((squares) => squares !== undefined)) return false;
  for (const square of clauses.flat()) parsed.squares.push(square);
  return true;
}

function squaresIn(text: string, heading: SquareAction | undefined): SpecialSquare[] | undefined {
  // The only number in "miss 2 rolls" is a count.
  if (actionIn(text)) return undefined;
  const listed = squaresAndWordsIn(text);
  const action = listed && (/\p{L}/u.test(listed.words) ? actionIn(listed.words) : heading);
  if (listed && action) return listed.squares.map((at) => ({ at, ...action }));
  return countsIn(text).map(squaresBeside).find(Boolean);
}

/** The squares of "go back 3 on 20 and 25" or "9: miss 2 turns". */
function squaresBeside({ action, before, after }: FoundCount): SpecialSquare[] | undefined {
  const listed = squaresAndWordsIn(`${before} ${after}`);
  if (!listed || effectNameIn(listed.words) !== action.effect || NUMBER_FOLLOWS.test(after)) return undefined;
  // "20, 17, go back 3" is more likely one move, given by both its ends.
  const [first = 0, second, third] = listed.squares;
  const rise = directionOf(action.effect) * action.count;
  if (second === first + rise && third === undefined) return undefined;
  return listed.squares.map((at) => ({ at, ...action }));
}

/** Splits a text that has one list of squares into those squares and the words around them. */
function squaresAndWordsIn(text: string): { squares: number[]; words: string } | undefined {
  const [before = "", ...gaps] = text.split(/\d+/);
  const after = gaps.pop();
  if (after === undefined || UNIT.test(after) || ARTICLE.test(before)) return undefined;
  if (!gaps.every((gap) => BETWEEN_SQUARES.test(gap))) return undefined;
  return { squares: digitsIn(text).map(Number), words: `${before} ${after}` };
}
