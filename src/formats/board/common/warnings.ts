// What was guessed or left out in reading a board.

import { defineMessages } from "../../../engine/common/messages.js";
import { listOf, quote } from "../../../engine/common/unchecked.js";
import { cite, describeLocation, type LocatedExcerpt, type Location } from "../../input/location.js";
import { ONLY_CANONICAL } from "./refusals.js";
import type { JumpKind } from "./words.js";

const HOW_TO_SIZE = "To choose another, state the size in the file.";

export const guesses = defineMessages("boardGuess", {
  size: ({ size }: { size: number }) => `The file states no size, so ${size} squares were assumed. ${HOW_TO_SIZE}`,
  sizeIsSide: ({ side, size }: { side: number; size: number }) =>
    `Most jumps reach beyond the stated size of ${side}, so it was taken as the side: ${size} squares. ${HOW_TO_SIZE}`,
  firstNumberIsSize: ({ where, found }: { where: Location; found: string }) =>
    `${describeLocation(where)}: ${found} was taken as the size. Write "size ${found}" to be sure.`,
  givenSizeUnused: ({ stated, given }: { stated: number; given: number }) =>
    `The file states ${stated} squares, so the size ${given} was not used. Change it in the file.`,
  reversed: ({ kind, from, to }: { kind: JumpKind; from: number; to: number }) =>
    `The ${kind} written ${from}, ${to} goes the wrong way, so it was read as the ${kind} ${to}-${from}. ` +
    `If you meant a ${kind === "snake" ? "ladder" : "snake"}, call it one.`,
  columnOrder: ({ where }: { where: Location }) =>
    `${describeLocation(where)}: the columns were read as from and to, in that order. Name them so to be sure.`,
  pairs: ({ where }: { where: Location }) =>
    `${describeLocation(where)}: the numbers were read two at a time, as from and to. Write each pair apart to be sure.`,
  jumpCount: ({ kind, stated, listed }: { kind: JumpKind; stated: number; listed: number }) =>
    `The file promises ${stated} ${kind}s, but lists ${listed}. Check that none is missing.`,
  playerCount: ({ stated, listed }: { stated: number; listed: number }) =>
    `The file promises ${stated} players, but names ${listed}. Correct the list or its count.`,
  onlyALabel: (at: LocatedExcerpt) =>
    `${cite(at)} was read as a label, which does not change play. To have it obeyed, list it as an effect too.`,
  oneCountedList: () => "The file has one counted list of jumps, where two are usual. Check that it is not cut off.",
  moreOfTheSame: ({ count }: { count: number }) => `There are ${count} more like that.`,
});

export const omissions = defineMessages("boardOmission", {
  unknownFeature: ({ effects, ...at }: LocatedExcerpt & { effects: readonly string[] }) =>
    `${cite(at)} was ignored. A board has only snakes, ladders, labels, and ${listOf(effects, "and")} squares.`,
  besideAJump: (at: LocatedExcerpt) => `${cite(at)} was ignored. Its squares were read as a plain snake or ladder.`,
  notLabels: (at: LocatedExcerpt) =>
    `${cite(at)} was ignored. To write on squares, give each its number, as in {"at": 5, "text": "because"}.`,
  longLabel: ({ most, ...at }: LocatedExcerpt & { most: number }) =>
    `${cite(at)} was ignored. A label has at most ${most} characters.`,
  title: (at: LocatedExcerpt) =>
    `${cite(at)} was ignored. It was taken for a title or a note. If it is a jump, write it as 3 -> 22.`,
  trailingNote: (at: LocatedExcerpt) => `${cite(at)} was ignored. The rest of the line was read.`,
  line: (at: LocatedExcerpt) => `${cite(at)} was ignored. It is not a jump.`,
  section: (at: LocatedExcerpt) => `${cite(at)} was ignored. So were the lines under it.`,
  emptyEffectSection: (at: LocatedExcerpt) => `${cite(at)} was ignored. It names no square.`,
  playerField: (at: LocatedExcerpt) => `${cite(at)} was ignored. A board file gives only the players' names.`,
  nonCanonicalKey: (at: LocatedExcerpt) => `${cite(at)} was ignored. ${ONLY_CANONICAL}`,
  call: ({ found }: { found: string }) => `Code: ${quote(found)} was ignored. Only its numbers were read.`,
  function: ({ found }: { found: string }) =>
    `Code: ${quote(found)} was ignored. It is a function, and only declared values are read.`,
});
