import Papa from "papaparse";
import { escapeSentence } from "../../formats/input/cell-escaping.js";
import { shownName } from "../../protocol/race-names.js";
import type { RaceReport, Score } from "../../protocol/race-wire.js";
import type { Texts } from "../../text/catalogue.js";
import { describeAnswer } from "../../text/describe-answer.js";

/** Without it, Excel reads the file in the computer's own encoding, and garbles names. */
const BYTE_ORDER_MARK = "\ufeff";

/** The players, an empty row, and the questions. No name or answer in it can be a formula. */
export function reportCsv({ players, questions }: RaceReport, { files, card }: Texts): string {
  const words = files.reportColumns;
  const scoreColumns = [words.asked, words.right, words.percentRight];
  const shown = (answer: string): string => describeAnswer(answer, card.truthValues);
  const rows = [
    [words.name, ...scoreColumns, words.place, words.square],
    ...players.map((player) => [shownName(player), ...scoreCells(player), player.place, player.square]),
    [],
    [words.question, ...scoreColumns, words.answer, words.commonestWrong, words.timesGiven],
    ...questions.map(({ text, answers, commonestWrong, ...score }) => [
      ...[text, ...scoreCells(score), answers.map(shown).join(" / ")],
      ...[commonestWrong && shown(commonestWrong.answer), commonestWrong?.count],
    ]),
  ];
  const escaped = rows.map((row) => row.map((cell) => (typeof cell === "string" ? escapeSentence(cell) : cell)));
  return `${BYTE_ORDER_MARK}${Papa.unparse(escaped)}\r\n`;
}

function scoreCells({ asked, right }: Score): (number | null)[] {
  return [asked, right, asked > 0 ? Math.round((100 * right) / asked) : null];
}
