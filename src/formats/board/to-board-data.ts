import { type BoardData, type Jump, jumpKind, nameOf } from "../../engine/board/board-data.js";
import type { Rules } from "../../engine/board/rules.js";
import { LaddersError } from "../../engine/common/errors.js";
import { limits } from "../../engine/common/limits.js";
import { listOf, quote } from "../../engine/common/unchecked.js";
import type { Draft, Pair } from "./common/parsed-board.js";
import { refuseIfNotABoard } from "./rows/topic.js";

const USUAL_SIZE = 100;
const LONGEST_SIDE = 32;
const HOW_TO_SIZE = "To choose another, state the size in the file.";

/** Makes the guesses that every shape of file shares, adding a warning to the draft for each. */
export function settle(draft: Draft, givenSize: number | undefined): BoardData {
  if (!draft.listsJumps && (draft.squares.length === 0 || draft.size === undefined)) {
    const found = draft.ignored.size > 0 ? `, only ${listOf([...draft.ignored].map(quote), "and")}` : "";
    const message = `No snakes or ladders were found${found}. List them under "jumps", or write one a line: 3 -> 22.`;
    throw new LaddersError("unreadable", message);
  }
  refuseIfNotABoard(draft);
  const jumps = draft.pairs.map((pair) => jumpFor(pair, draft));
  for (const [label, stated] of draft.counts) {
    const found = jumps.filter((jump) => jumpKind(jump) === label).length;
    if (found === stated) continue;
    draft.warn("count", `The file promises ${stated} ${label}s, but lists ${found}. Check that none is missing.`);
  }
  const size = sizeFor(draft, jumps, givenSize);
  const { name, rows, squares } = draft;
  const columns = draft.columns ?? (rows !== undefined && rows > 0 ? Math.ceil(size / rows) : undefined);
  return { name, size, columns, jumps, squares, rules: Object.fromEntries(draft.rules) as Partial<Rules> };
}

function jumpFor({ from, to, label }: Pair, draft: Draft): Jump {
  if (!label || from === to || jumpKind({ from, to }) === label) return { from, to };
  const jump = { from: to, to: from };
  draft.warn(
    "direction",
    `The ${label} written ${from}, ${to} goes the wrong way, so it was read as the ${nameOf(jump)}. ` +
      `If you meant a ${jumpKind({ from, to })}, call it one.`,
  );
  return jump;
}

function sizeFor(draft: Draft, jumps: readonly Jump[], given: number | undefined): number {
  const { size, rows, columns, isCanonical } = draft;
  const area = rows !== undefined && columns !== undefined ? rows * columns : undefined;
  // A size that only repeats the rows and the columns is the side, and no guess is needed.
  const isSide = size === undefined || (size === rows && size === columns);
  const stated = isSide && !isCanonical ? area : size;
  if (stated === undefined && isCanonical) {
    throw new LaddersError("unreadable", 'A file that names our "format" must state its "size", in squares.');
  }
  if (stated === undefined) return given ?? guessedSize(draft, jumps);

  const beyond = jumps.filter(({ from, to }) => Math.max(from, to) > stated).length;
  if (!isCanonical && stated === size && size > 1 && size <= LONGEST_SIDE && beyond > jumps.length / 2) {
    if (given !== undefined) return given;
    draft.warn(
      "side",
      `Most jumps reach beyond the stated size of ${size}, so it was taken as the side: ${size * size} squares. ${HOW_TO_SIZE}`,
      "size",
    );
    return size * size;
  }
  if (given !== undefined && given !== stated) {
    draft.warn("size", `The file states ${stated} squares, so the size ${given} was not used. Change it in the file.`);
  }
  return stated;
}

function guessedSize(draft: Draft, jumps: readonly Jump[]): number {
  let highest = 0;
  for (const { from, to } of jumps) highest = Math.max(highest, from, to);
  for (const { at } of draft.squares) highest = Math.max(highest, at);
  const size = Math.min(limits.maxSquares, Math.max(USUAL_SIZE, Math.ceil(Math.sqrt(highest)) ** 2));
  draft.warn("size", `The file states no size, so ${size} squares were assumed. ${HOW_TO_SIZE}`, "size");
  return size;
}
