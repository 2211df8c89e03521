// The layout of machine-coding exercises: perhaps a size, then a count and its pairs twice over, then the players.

import { quote } from "../../../engine/common/unchecked.js";
import { unreadable } from "../../input/limits.js";
import { hasTwoNumbers } from "../../input/numbers.js";
import { filledCells, loneNumber, type Row } from "../../input/row.js";
import type { Draft, Pair } from "../common/parsed-board.js";
import { type Label, labelIn, namesJumps, wordsIn } from "../common/words.js";
import { parsePhrase } from "../values/phrase.js";

const ROWS_AND_COLUMNS = /^(\d{1,3})[\s,;]+(\d{1,3})$/;

/** Reads the rows from the first that holds numbers. Returns false, having read nothing, if they are laid out otherwise. */
export function readCounted(draft: Draft, rows: readonly Row[], heading: Label | undefined): boolean {
  const counted = rows.slice(readExtent(draft, rows, heading) ? 1 : 0);
  if (loneNumber(counted[0]) === undefined) return false;

  let rest = readList(draft, counted, heading);
  const words = wordsIn(rest[0]?.text ?? "");
  if (namesJumps(words) && loneNumber(rest[1]) !== undefined) rest = readList(draft, rest.slice(1), labelIn(words));
  else if (startsAList(rest)) rest = readList(draft, rest, undefined);
  else
    draft.warn("count", "The file has one counted list of jumps, where two are usual. Check that it is not cut off.");
  readPlayers(draft, rest);
  return true;
}

/** Reads a first row of `size` or `rows columns`, which shows by the count that follows it. */
function readExtent(draft: Draft, [first, second, third]: readonly Row[], heading: Label | undefined): boolean {
  if (!first || loneNumber(second) === undefined) return false;
  const size = loneNumber(first);
  const [, rows, columns] = ROWS_AND_COLUMNS.exec(first.text) ?? [];
  // A lone 0 is the count of an empty list.
  if (size) draft.size = size;
  else if (rows && third && !heading) [draft.rows, draft.columns] = [Number(rows), Number(columns)];
  else return false;
  return true;
}

/** A count over names is that of the players. */
function startsAList([counter, next]: readonly Row[]): boolean {
  const count = loneNumber(counter);
  return count === 0 || (count !== undefined && !(next && isName(next.text)));
}

function isName(text: string): boolean {
  return /[\p{L}\p{Extended_Pictographic}]/u.test(text) && !hasTwoNumbers(text);
}

/** Reads a count and its pairs, and returns the rows after them. */
function readList(draft: Draft, [counter, ...rows]: readonly Row[], label: Label | undefined): Row[] {
  const count = loneNumber(counter) ?? 0;
  draft.listsJumps = true;
  for (let read = 0; counter && read < count; read++) {
    const row = rows[read];
    const pair = row && onlyPairIn(row, label);
    if (!pair) {
      const next = row ? `${row.where.toLowerCase()} holds ${quote(row.text)}` : "the file ends";
      const complaint = `is half a jump, or a count of the pairs that follow; but after ${read} of them ${next}.`;
      throw unreadable(counter.where, counter.text, `${complaint} Is something missing?`);
    }
    draft.addPair(pair.from, pair.to, pair.label);
  }
  return rows.slice(count);
}

function onlyPairIn({ text, where }: Row, label: Label | undefined): Pair | undefined {
  const phrase = parsePhrase(text, label, where);
  return phrase?.pairs.length === 1 && phrase.strange.length === 0 ? phrase.pairs[0] : undefined;
}

function readPlayers(draft: Draft, rows: readonly Row[]): void {
  const count = loneNumber(rows[0]);
  const named = count === undefined ? rows : rows.slice(1);
  for (const row of named) {
    if (!isName(row.text)) {
      throw unreadable(row.where, row.text, "comes after all the counted jumps, where only players' names belong.");
    }
    const cells = filledCells(row);
    // "Asha Rao" is one player, unless the count says that it is two.
    const isList = row.hasColumns || (named.length === 1 && cells.length === count);
    for (const name of isList ? cells : [cells.join(" ")]) draft.players.push(name);
  }
  const found = draft.players.length;
  if (count === undefined || count === found) return;
  draft.warn(
    "count",
    `The file promises ${count} players, but names ${found}. Correct the list or its count.`,
    "players",
  );
}
