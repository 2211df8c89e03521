import { defineMessages } from "../common/messages.js";
import { runsOf } from "../common/runs.js";
import { type Found, inEnglish, listOf, quote } from "../common/unchecked.js";
import { type Jump, nameOf } from "../data/board-data.js";

type UnknownKind = { name: string; known: readonly string[] };
/** A kind of piece, and the squares from which it could never finish, in rising order. */
type Stuck = { piece: string; traps: readonly number[] };

export const checkMessages = defineMessages("check", {
  doublesWithOneDie: () => 'One die cannot roll doubles. Use more dice, or roll again on "highest".',
  bounceOffBoard: ({ highestTotal, size }: { highestTotal: number; size: number }) =>
    `A roll of ${highestTotal} could bounce back off a board of ${size} squares. ` +
    'Use smaller dice, or the finish "reach".',
  unknownPiece: (kind: UnknownKind) => unknownKind("pieces", kind),
  unknownEffect: (kind: UnknownKind & { square: number }) => `Square ${kind.square}: ${unknownKind("effects", kind)}`,
  noCount: ({ square, name }: { square: number; name: string }) =>
    `Square ${square}: ${quote(name)} needs a "count" of squares, unless a program supplies its own in "effects".`,
  jumpLoop: ({ squares }: { squares: readonly number[] }) =>
    `The jumps on ${listOf(squares, "and")} form a loop that a piece would follow for ever. ` +
    'Move one of them, or play without "chain".',

  unwinnable: (stuck: Stuck) => `${neverFinishes(stuck)} Move the jumps and effects near there, or change the rules.`,
  snakesInTheWay: (stuck: Stuck & { snakes: readonly Jump[] }) =>
    `${neverFinishes(stuck)} Move or remove the ${listOf(stuck.snakes.map(nameOf), "or")}.`,
  cannotEnter: (
    stuck: Stuck & { dice: string; enterOn: readonly number[]; lowestTotal: number; highestTotal: number },
  ) =>
    `${neverFinishes(stuck)} ${stuck.dice} cannot roll ${listOf(stuck.enterOn, "or")}. ` +
    `Enter on a total from ${stuck.lowestTotal} to ${stuck.highestTotal}.`,
  cannotRollToFinish: (stuck: Stuck & { dice: string; needed: number }) =>
    `${neverFinishes(stuck)} ${stuck.dice} cannot roll the ${stuck.needed} that it needs. ` +
    'Use the finish "reach" or "bounce".',
  tooCostly: ({ size, dice }: { size: number; dice: string }) =>
    `It would take too long to check that ${size} squares can be finished with ${dice} and this penalty. ` +
    'Use fewer dice, a lower "maxRolls", no penalty or the finish "reach".',
});

export const playerMessages = defineMessages("player", {
  tooMany: ({ most, count }: { most: number; count: number }) => `At most ${most} can play; this would make ${count}.`,
  nameLength: ({ most, found }: Found & { most: number }) =>
    `A name has 1 to ${most} characters; found ${inEnglish(found)}.`,
  noName: ({ found }: Found) => `A player needs a name; found ${inEnglish(found)}.`,
  badPiece: ({ found }: Found) => `A player names a piece kind in text; found ${inEnglish(found)}.`,
  badBot: ({ found }: Found) => `A player has true or false for "bot"; found ${inEnglish(found)}.`,
  badId: ({ found }: Found) => `A player has text or a number for an id; found ${inEnglish(found)}.`,
  badStartAt: ({ least, most, found }: Found & { least: number; most: number }) =>
    `A player starts on a square from ${least} to ${most}; found ${inEnglish(found)}.`,
  idTaken: ({ found }: Found) => `A player needs an id of their own; found ${inEnglish(found)}.`,
});

// Marked pure, so that a bundler leaves the group out of programs that never check strictly.
export const strictMessages = /* @__PURE__ */ defineMessages("strict", {
  startsOnFirst: ({ jump }: { jump: Jump }) => notStrict(jump, "starts on square 1"),
  endsOnFirst: ({ jump }: { jump: Jump }) => notStrict(jump, "ends on square 1"),
  endsOnLast: ({ jump }: { jump: Jump }) => notStrict(jump, "ends on the last square"),
  endsOnJump: ({ jump, next }: { jump: Jump; next: Jump }) => notStrict(jump, `ends where the ${nameOf(next)} starts`),
});

function unknownKind(option: string, { name, known }: UnknownKind): string {
  return `${quote(name)} is not among the ${option}. Use ${listOf(known, "or")}; a program can supply its own in "${option}".`;
}

function neverFinishes({ piece, traps }: Stuck): string {
  return `A ${piece} could never finish from ${traps.length === 1 ? "square" : "squares"} ${listOf(asRanges(traps), "and")}.`;
}

/** Writes 3, 4, 5, 9 as "3 to 5", "9". */
function asRanges(rising: readonly number[]): string[] {
  return runsOf(rising).map(([first, last]) => (first === last ? `${first}` : `${first} to ${last}`));
}

function notStrict(jump: Jump, breach: string): string {
  return `The ${nameOf(jump)} ${breach}. Move that end, or check without strict.`;
}
