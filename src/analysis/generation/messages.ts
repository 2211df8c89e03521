import { defineMessages, type MessageMakers } from "../../engine/common/messages.js";
import { listOf, quote } from "../../engine/common/unchecked.js";
import { type Jump, nameOf } from "../../engine/data/board-data.js";

export type WantedLength =
  { readonly turns: number; readonly tolerance: number } | { readonly minutes: number; readonly limitsTail: boolean };

/** One game in ten lasts `tail` times the mean, or more. */
export type MeasuredLength = { readonly turns: number } | { readonly minutes: number; readonly tail: number };

export type MissedTarget = {
  readonly wanted: WantedLength;
  /** Null if no board that was tried could be measured. */
  readonly nearest: { readonly length: MeasuredLength; readonly size: number; readonly jumps: readonly Jump[] } | null;
};

type RandomBoard = { readonly size: number; readonly snakes: number; readonly ladders: number };

const english = {
  oneTarget: (): string => 'Give either "turns" or "minutes" as the target.',
  notPositive: ({ option, found }: { option: string; found: unknown }): string =>
    `"${option}" must be a number above 0; found ${quote(found)}.`,
  jumpCount: ({ most, found }: { most: number; found: unknown }): string =>
    `A board is made with 0 to ${most} snakes or ladders; found ${quote(found)}.`,
  cannotGenerate: (missed: MissedTarget): string =>
    `${missedTarget(missed)} Try another size or number of jumps, fewer players, or other rules.`,
  cannotTune: (missed: MissedTarget): string =>
    `${missedTarget(missed)} Pin fewer jumps, add some, or change the board's size.`,
  randomBoardTooLong: (board: RandomBoard): string => noRandomBoard(board, "every game would be very long"),
  randomBoardUnplayable: (board: RandomBoard): string => noRandomBoard(board, "they do not fit, or they trap a piece"),
};

export const messages: MessageMakers<typeof english> = defineMessages("generation", english);

function missedTarget({ wanted, nearest }: MissedTarget): string {
  const found = nearest
    ? `The nearest takes ${measuredInWords(nearest.length)}: ${nearest.size} squares with ${jumpsInWords(nearest.jumps)}.`
    : "Either the jumps do not fit, or every board tried was unwinnable or too long to measure.";
  return `No board was found that takes ${wantedInWords(wanted)}. ${found}`;
}

function wantedInWords(wanted: WantedLength): string {
  if ("turns" in wanted) return `${wanted.turns} turns, within ${wanted.tolerance}`;
  return `${wanted.minutes} minute${wanted.minutes === 1 ? "" : "s"}${wanted.limitsTail ? " with no long tail" : ""}`;
}

function measuredInWords(length: MeasuredLength): string {
  if ("turns" in length) return `${Number(length.turns.toPrecision(10))} turns`;
  return `${length.minutes.toFixed(1)} minutes, and one game in ten ${length.tail.toFixed(2)} times that or more`;
}

const MOST_JUMPS_NAMED = 30;

function jumpsInWords(jumps: readonly Jump[]): string {
  if (jumps.length > MOST_JUMPS_NAMED) return `${jumps.length} jumps`;
  return listOf(jumps.map(nameOf), "and") || "no jumps";
}

function noRandomBoard({ size, snakes, ladders }: RandomBoard, reason: string): string {
  return (
    `No board of ${size} squares was found with ${snakes} snakes and ${ladders} ladders: ${reason}. ` +
    "Try fewer of them, or a larger size."
  );
}
