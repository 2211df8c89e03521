import { defineMessages } from "../common/messages.js";
import { type Found, inEnglish, listOf, quote } from "../common/unchecked.js";
import { type Jump, nameOf, type SpecialSquare } from "../data/board-data.js";

/** `{from, to}` or `{at, effect}`. */
type Item = Jump | SpecialSquare;
/** `example` is JSON, as the field's value might be written. */
type Example = Found & { field: string; example: string };

export const boardMessages = defineMessages("board", {
  notAnObject: ({ found }: Found) => `A board is an object with "size" and "jumps"; found ${inEnglish(found)}.`,
  badSize: ({ least, most, found }: Found & { least: number; most: number }) =>
    `A board's size is a whole number of squares from ${least} to ${most}; found ${inEnglish(found)}.`,
  badVersion: ({ newest, found }: Found & { newest: number }) => mustBe("version", newest, found),
  badName: ({ found }: Found) => mustBe("name", "text", found),
  badColumns: ({ size, found }: Found & { size: number }) =>
    mustBe("columns", `a whole number from 1 to ${size}`, found),
  notAList: ({ field, example, found }: Example) => mustBe(field, `a list such as [${example}]`, found),
  badItem: ({ field, example, found }: Example) => mustBe(field, `like ${example}`, found),
  listTooLong: ({ field, most, count }: { field: string; most: number; count: number }) =>
    `A board lists at most ${most} "${field}"; found ${count}.`,
  repeated: ({ item }: { item: Item }) => `The ${nameOf(item)} is given twice, and was kept once.`,
  outOfRange: ({ item, outside, size }: { item: Item; outside: readonly number[]; size: number }) =>
    `The ${nameOf(item)} names ${listOf(outside, "and")}, but the squares are 1 to ${size}. ` +
    "Use one of those, or change the board's size.",
  jumpToItself: ({ item }: { item: Item }) => `The ${nameOf(item)} ends where it starts. Move one end, or remove it.`,
  lastSquare: ({ item, size }: { item: Item; size: number }) =>
    `The ${nameOf(item)} is on the last square, ${size}, where the game is won. Move it to an earlier one.`,
  duplicateSquare: ({ square, first, second }: { square: number; first: Item; second: Item }) =>
    `Square ${square} has both the ${nameOf(first)} and the ${nameOf(second)}. Move or remove one.`,
  badCount: ({ item, most, found }: Found & { item: Item; most: number | null }) =>
    `The ${nameOf(item)} needs a whole "count" from 1 ${most ? `to ${most}` : "up"}; found ${inEnglish(found)}.`,
  ignoredCount: ({ item, needsVersion2 }: { item: Item; needsVersion2: boolean }) =>
    `The "count" of the ${nameOf(item)} was ignored.${needsVersion2 ? ' To use it, write "version": 2.' : ""}`,
  notLabels: ({ example }: { example: string }) =>
    `The "labels" were ignored, since they are not all like ${example}, one to a square.`,
  labelOutside: ({ square, size }: { square: number; size: number }) =>
    `A label is on ${square}, but the squares are 1 to ${size}. Use one of those, or change the board's size.`,
  labelLength: ({ square, most }: { square: number; most: number }) =>
    `The label on ${square} must have 1 to ${most} characters.`,
  repeatedLabel: ({ square }: { square: number }) => `The label on ${square} is given twice, and was kept once.`,
  twoLabels: ({ square }: { square: number }) => `Square ${square} has two labels. Move or remove one.`,
});

export const ruleMessages = defineMessages("rules", {
  notAnObject: ({ found }: Found) => `Rules are an object such as {"finish": "reach"}; found ${inEnglish(found)}.`,
  unknownRule: ({ found, known }: Found & { known: readonly string[] }) =>
    `There is no rule ${inEnglish(found)}. The rules are ${listOf(known, "and")}.`,
  badDice: ({ found }: Found) => ruleMustBe("dice", 'written like "1d6" or "2d6"', found),
  diceLimit: ({ maxDice, minSides, maxSides, found }: Found & Record<"maxDice" | "minSides" | "maxSides", number>) =>
    ruleMustBe("dice", `1 to ${maxDice} dice of ${minSides} to ${maxSides} sides`, found),
  badEnterOn: ({ found }: Found) => ruleMustBe("enterOn", "a list of totals such as [1, 6]", found),
  badMaxRolls: ({ most, found }: Found & { most: number }) =>
    ruleMustBe("maxRolls", `a whole number from 1 to ${most}`, found),
  badValue: ({ rule, choices, found }: Found & { rule: string; choices: readonly unknown[] }) =>
    ruleMustBe(rule, listOf(choices.map(quote), "or"), found),
});

function mustBe(field: string, wanted: string | number, found: Found["found"]): string {
  return `"${field}" must be ${wanted}; found ${inEnglish(found)}.`;
}

function ruleMustBe(rule: string, wanted: string, found: Found["found"]): string {
  return `The rule ${mustBe(rule, wanted, found)}`;
}
