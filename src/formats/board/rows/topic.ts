// Any table with two columns of numbers has a board's shape. This tells whether it is about a board.

import { unreadable } from "../../input/limits.js";
import { hasTwoNumbers } from "../../input/numbers.js";
import { filledCells, namesColumns, type Row } from "../../input/row.js";
import type { Doubt, Draft } from "../common/parsed-board.js";
import { endIn, isDecoration, isTitle, labelIn, mentionsLabel, setOf, wordsIn } from "../common/words.js";

// We do not read the words in these two lists, but a table that has them is a board.
const OTHER_NAMES_FOR_PARTS = setOf(
  "board jump jumps portal portals teleport teleports shortcut shortcuts wormhole landing",
  "leiter leitern schlange schlangen slang slangen stege orm stige slange échelle échelles echelle drabina wąż",
  "escalera escaleras serpiente serpientes escada escadas cobra scala serpente tangga ular лестница змея سلم ثعبان 梯子 蛇",
  "feld startfeld zielfeld casilla casella",
);
const FROM_AND_TO_IN_OTHER_LANGUAGES = setOf(
  "von nach bis ziel van naar från till fra til de à vers départ depart arrivée arrivee début debut fin",
  "desde hasta origen destino inicio origem início fim para da partenza arrivo od do dari ke от до откуда куда",
  "من إلى से तक 起点 终点 从 到",
);
/** Hindi's vowel signs are not letters, so `wordsIn` would split its "snake" and "ladder". */
const PARTS_IN_HINDI = /सा(ँ|ं)प|सीढ/;
/** Headers such as "A, B" and "Column1, Column2" say no more than having none. */
const PLACEHOLDER = /^([a-z]|(col|column|field|value|v) ?\d)$/i;
const OTHER_TOPICS = setOf(
  "mark marks score scores grade grades result results test tests exam exams pupil pupils student students",
  "maths math english science reading writing history age height weight temperature rainfall",
  "price prices cost qty quantity sales stock hours minutes attendance votes goals",
);
const FEWEST_NUMBERED_ROWS = 4;

export function hintsAtABoard(text: string): boolean {
  return wordsIn(text).some((word) => OTHER_NAMES_FOR_PARTS.has(word)) || PARTS_IN_HINDI.test(text);
}

/** Follows what the titles and headers above the jumps say that a file is about. */
export class Topic {
  readonly #draft: Draft;
  #doubt: Doubt | undefined;
  /** A row taken for a header may be a title with a comma, unless the rows below it have columns too. */
  #needsColumns = false;

  constructor(draft: Draft) {
    this.#draft = draft;
  }

  /** `mayBeAHeader` is false for a row that is understood otherwise, as a setting or a note is. */
  read(row: Row, mayBeAHeader: boolean): void {
    const { text, where } = row;
    const words = wordsIn(text);
    const isHeader = namesColumns(row) && !isATitleInTwoParts(row);
    // One animal may head a column of any table, but both together name the game.
    if (mentionsLabel(words) && !hasTwoNumbers(text) && !(isHeader && labelIn(words)))
      this.#draft.isTitledAsABoard = true;
    else if (isHeader && namesABoardsColumns(row)) this.#doubt = undefined;
    else if (!hintsAtABoard(text)) {
      const isAnother = namesAnotherTopic(words, isHeader);
      if (!isAnother && !(isHeader && mayBeAHeader)) return;
      this.#doubt = { where, found: text };
      this.#needsColumns = !isAnother;
    }
  }

  doubtAbout(row: Row): Doubt | undefined {
    return row.hasColumns || !this.#needsColumns ? this.#doubt : undefined;
  }
}

/** As "Autumn term, Room B" and "Miss Rao;Year 4" are. */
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
    wordsIn(cell).some((word) => endIn([word]) !== undefined);
  return cells.filter(fits).length >= cells.length / 2;
}

/** "Test scores" and "Player, Score" are about something else, but "Maths lesson" may well head a board. */
function namesAnotherTopic(words: readonly string[], isHeader: boolean): boolean {
  const telling = words.filter((word) => !isDecoration([word]));
  const share = telling.filter((word) => OTHER_TOPICS.has(word)).length / telling.length;
  return isHeader ? share >= 0.5 : share > 0.5;
}

const WAY_OUT = 'If it is one, state its size, or call each row "snake" or "ladder".';

/** Refuses a file in which nothing speaks of a board, and most rows speak of something else. */
export function refuseIfNotABoard({ pairs, squares, size, rows, isTitledAsABoard }: Draft): void {
  if (isTitledAsABoard || size !== undefined || rows !== undefined || squares.length > 0) return;
  const doubts = pairs.flatMap(({ label, doubt }) => (!label && doubt) || []);
  const goesBothWays = pairs.some(({ from, to }) => from < to) && pairs.some(({ from, to }) => from > to);
  const standing = doubts.filter(({ isSlight }) => !(isSlight && goesBothWays));
  const [doubt] = standing;
  if (doubt && standing.length > pairs.length / 2) {
    throw unreadable(
      doubt.where,
      doubt.found,
      `names no snake or ladder, so this does not look like a board. ${WAY_OUT}`,
    );
  }
  if (pairs.length >= FEWEST_NUMBERED_ROWS && pairs.every(({ from, label }, index) => !label && from === index + 1)) {
    throw unreadable(
      "The first column",
      "1, 2, 3…",
      `numbers the rows, so this does not look like a board. ${WAY_OUT}`,
    );
  }
}
