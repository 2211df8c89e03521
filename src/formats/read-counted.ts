// The layout of machine-coding exercises: perhaps a size, then a count and its pairs twice over, then the players.

import type { Draft } from "./draft.js";
import { numberIn } from "./numbers.js";
import { parsePhrase } from "./phrase.js";
import { notAJump, unreadable } from "./refusals.js";
import type { Row } from "./rows.js";
import { type Label, labelIn, namesJumps, wordsIn } from "./words.js";

const BLOCKS = 2;

/** The number on a row that holds nothing else. */
export function loneNumber(row: Row | undefined): number | undefined {
  const filled = row?.cells.filter(Boolean) ?? [];
  return filled.length === 1 && !filled[0]?.includes("-") ? numberIn(filled[0] ?? "") : undefined;
}

/** Reads the rows from the first that holds numbers. Returns false, having read nothing, if they are laid out otherwise. */
export function readCounted(draft: Draft, rows: readonly Row[], heading: Label | undefined): boolean {
  const [first, second] = rows;
  const lead = loneNumber(first);
  const hasPreface = loneNumber(second) !== undefined && lead !== 0;
  if (hasPreface && lead !== undefined) draft.size = lead;
  else if (hasPreface) {
    const [extent] =
      (/^\d\d?0?\W+\d\d?0?\W*$/.test(first?.text ?? "") && parsePhrase(first?.text ?? "", undefined, "")?.pairs) || [];
    if (!extent || heading || !rows[2]) return false;
    draft.rows = extent.from;
    draft.columns = extent.to;
  } else if (lead === undefined) return false;

  let rest = rows.slice(hasPreface ? 1 : 0);
  let blocks = 0;
  for (let label = heading; blocks < BLOCKS; blocks++) {
    const words = wordsIn(rest[0]?.text ?? "");
    if (namesJumps(words) && loneNumber(rest[1]) !== undefined) [label, rest] = [labelIn(words), rest.slice(1)];
    if (loneNumber(rest[0]) === undefined || (blocks > 0 && isName(rest[1]))) break;
    rest = readBlock(draft, rest, label);
    label = undefined;
  }
  if (blocks < BLOCKS) {
    draft.warn("count", "The file has one counted list of jumps, where two are usual. Check that it is not cut off.");
  }
  readPlayers(draft, rest);
  return true;
}

function isName(row: Row | undefined): boolean {
  return (
    row !== undefined && /^\W*\p{L}/u.test(row.text) && !/\d\D+\d/.test(row.text) && !namesJumps(wordsIn(row.text))
  );
}

/** Reads a count and its pairs, and returns the rows after them. */
function readBlock(draft: Draft, [counter, ...rows]: readonly Row[], label: Label | undefined): Row[] {
  const count = loneNumber(counter) ?? 0;
  draft.listsJumps = true;
  for (let read = 0; read < count; read++) {
    const row = rows[read];
    const phrase = row && parsePhrase(row.text, label, row.where);
    const [pair] = phrase?.pairs ?? [];
    if (!pair || phrase?.pairs.length !== 1 || phrase.strange.length > 0) {
      const next = row ? `${row.where.toLowerCase()} holds ${JSON.stringify(row.text.slice(0, 40))}` : "the file ends";
      const complaint = `is half a jump, or a count of the pairs that follow; but after ${read} of them ${next}.`;
      throw unreadable(counter?.where ?? "", counter?.text ?? "", `${complaint} Is something missing?`);
    }
    draft.addPair(pair.from, pair.to, pair.label);
  }
  return rows.slice(count);
}

function readPlayers(draft: Draft, rows: readonly Row[]): void {
  const count = loneNumber(rows[0]);
  const named = count === undefined ? rows : rows.slice(1);
  for (const row of named) {
    if (!/\p{L}|\p{Extended_Pictographic}/u.test(row.text)) {
      throw unreadable(row.where, row.text, "comes after all the counted jumps, where only players' names belong.");
    }
    if (/\d\D+\d/.test(row.text)) throw notAJump(row.where, row.text);
    const cells = row.cells.filter(Boolean);
    const isList = /[,;\t|]/.test(row.text) || (named.length === 1 && cells.length === count);
    for (const name of isList ? cells : [cells.join(" ")]) draft.players.push(name);
  }
  if (count !== undefined && count !== draft.players.length) {
    draft.warn(
      "count",
      `The file promises ${count} players, but names ${draft.players.length}. Give --players to choose them.`,
    );
  }
}
