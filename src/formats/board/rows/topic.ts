// Any table with two columns of numbers could be read as jumps. This tells boards from marks, prices and timetables.

import { hasTwoNumbers } from "../../input/numbers.js";
import { filledCells, looksLikeAHeader, type Row } from "../../input/rows.js";
import { asEnglishName } from "../common/other-languages.js";
import type { OffTopicHint, ParsedBoard } from "../common/parsed-board.js";
import { refusals, unreadable } from "../common/refusals.js";
import {
  endIn,
  hintsAtABoard,
  isDescriptive,
  isTitle,
  jumpKindIn,
  mentionsJumpKind,
  setOf,
  wordsIn,
} from "../common/words.js";

/** These are not read as a jump's ends, but a header that has them suggests a board. */
const FROM_AND_TO_IN_OTHER_LANGUAGES = setOf(
  "van naar från till fra til da partenza arrivo od do от до откуда куда 起点 终点 从 到",
);
/** Headers such as "A, B" and "Column1, Column2" say no more than having none. */
const PLACEHOLDER = /^([a-z]|(col|column|field|value|v) ?\d)$/i;
const OTHER_TOPICS = setOf(
  "mark marks score scores grade grades result results test tests exam exams pupil pupils student students",
  "maths math english science reading writing history age height weight temperature rainfall",
  "price prices cost qty quantity sales stock hours minutes attendance votes goals",
);
const FEWEST_NUMBERED_ROWS = 4;

/** Follows what the titles and headers above the jumps say that a file is about. */
export class TopicTracker {
  readonly #parsed: ParsedBoard;
  #offTopic: OffTopicHint | undefined;
  /** A row taken for a header may be a title with a comma, unless the rows below it have columns too. */
  #needsColumns = false;

  constructor(parsed: ParsedBoard) {
    this.#parsed = parsed;
  }

  /** `mayBeAHeader` is false for a row that is understood otherwise, as a setting or a note is. */
  read(row: Row, mayBeAHeader: boolean): void {
    const { text, where } = row;
    const words = wordsIn(text);
    const isHeader = looksLikeAHeader(row) && !isATitleInTwoParts(row);
    // "Snakes" alone may head a column of any table, but "snakes" and "ladders" together name the game.
    if (mentionsJumpKind(words) && !hasTwoNumbers(text) && !(isHeader && jumpKindIn(words)))
      this.#parsed.isTitledAsABoard = true;
    else if (isHeader && namesABoardsColumns(row)) this.#offTopic = undefined;
    else if (!hintsAtABoard(text)) {
      const isAnother = namesAnotherTopic(words, isHeader);
      if (!isAnother && !(isHeader && mayBeAHeader)) return;
      this.#offTopic = { where, found: text, isWeak: !words.some((word) => OTHER_TOPICS.has(word)) };
      this.#needsColumns = !isAnother;
    }
  }

  /** The reason, if there is one, to think that this row is not about a board. */
  offTopicHintFor(row: Row): OffTopicHint | undefined {
    return row.hasColumns || !this.#needsColumns ? this.#offTopic : undefined;
  }
}

/** Whether a row is a title that happens to hold a separator, such as "Autumn term, Room B" or "Miss Rao;Year 4". */
function isATitleInTwoParts(row: Row): boolean {
  const cells = filledCells(row);
  const isASentence = !/[;|\t]|,\S/.test(row.text) && isTitle(wordsIn(row.text));
  const numberedParts = cells.filter((cell) => /\d/.test(cell) && isTitle(wordsIn(cell)));
  return cells.length === 2 && (isASentence || numberedParts.length === 1);
}

function namesABoardsColumns(row: Row): boolean {
  const cells = filledCells(row);
  const fits = (cell: string): boolean =>
    PLACEHOLDER.test(cell) ||
    FROM_AND_TO_IN_OTHER_LANGUAGES.has(cell.toLowerCase()) ||
    hasTwoNumbers(cell) ||
    wordsIn(asEnglishName(cell)).some((word) => endIn([word]) !== undefined);
  return cells.filter(fits).length >= cells.length / 2;
}

/** "Test scores" and "Player, Score" are about something else, but "Maths lesson" may well head a board. */
function namesAnotherTopic(words: readonly string[], isHeader: boolean): boolean {
  const significant = words.filter((word) => !isDescriptive([word]));
  const share = significant.filter((word) => OTHER_TOPICS.has(word)).length / significant.length;
  return isHeader ? share >= 0.5 : share > 0.5;
}

/** Refuses a file in which nothing speaks of a board, and most rows speak of something else. */
export function refuseIfNotABoard({ pairs, squares, size, rows, isTitledAsABoard }: ParsedBoard): void {
  if (isTitledAsABoard || size !== undefined || rows !== undefined || squares.length > 0) return;
  const hints = pairs.flatMap(({ kind, offTopic }) => (offTopic && !kind ? [offTopic] : []));
  const goesBothWays = pairs.some(({ from, to }) => from < to) && pairs.some(({ from, to }) => from > to);
  const remaining = hints.filter(({ isWeak }) => !(isWeak && goesBothWays));
  const [offTopic] = remaining;
  if (offTopic && remaining.length > pairs.length / 2) {
    throw unreadable(refusals.offTopic({ where: offTopic.where, found: offTopic.found }));
  }
  if (pairs.length >= FEWEST_NUMBERED_ROWS && pairs.every(({ from, kind }, index) => !kind && from === index + 1)) {
    throw unreadable(refusals.numberedRows());
  }
}
