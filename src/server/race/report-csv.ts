import Papa from "papaparse";
import { escapeSentence } from "../../formats/input/cell-escaping.js";
import { shownName } from "../../protocol/race-names.js";
import type { RaceReport, Score } from "../../protocol/race-wire.js";

/** Without it, Excel reads the file in the computer's own encoding, and garbles names. */
const BYTE_ORDER_MARK = "\ufeff";

/** The players, an empty row, and the questions. No name or answer in it can be a formula. */
export function reportCsv({ players, questions }: RaceReport): string {
  const rows = [
    ["name", "asked", "right", "percent right", "place", "square"],
    ...players.map((player) => [shownName(player), ...scoreCells(player), player.place, player.square]),
    [],
    ["question", "asked", "right", "percent right", "answer", "commonest wrong answer", "times given"],
    ...questions.map(({ text, answers, commonestWrong, ...score }) => [
      ...[text, ...scoreCells(score), answers.join(" / ")],
      ...[commonestWrong?.answer, commonestWrong?.count],
    ]),
  ];
  const escaped = rows.map((row) => row.map((cell) => (typeof cell === "string" ? escapeSentence(cell) : cell)));
  return `${BYTE_ORDER_MARK}${Papa.unparse(escaped)}\r\n`;
}

function scoreCells({ asked, right }: Score): (number | null)[] {
  return [asked, right, asked > 0 ? Math.round((100 * right) / asked) : null];
}
