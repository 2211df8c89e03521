import { allOf, anyOf, count, ordinal, plural } from "./grammar.js";
import type { Bonus } from "./how-to-play.js";

/** The narration, for the page and the terminal alike. A move is `rolled`, and then whichever sentences apply. */
export const moves = {
  begin: (name: string) => `${name} goes first.`,
  rolled: (name: string, dice: readonly number[]) => `${name} rolled ${allOf(dice)}.`,
  asked: "Here comes a question.",
  choose: "Pick a glowing square.",
  right: "That’s right!",
  wrong: "Not quite.",
  stays: (square: number) => (square === 0 ? "Stay at the start for now." : `Stay on ${square} for now.`),
  notTaken: { snake: "Safe from the snake!", ladder: "No climb this time." },
  walk: (to: number) => `On to ${to}.`,
  bounce: (to: number) => `Too many! Back to ${to}.`,
  leap: (to: number) => `A leap to ${to}!`,
  ladder: (to: number) => `Up the ladder to ${to}!`,
  snake: (to: number) => `Oh no! Down the snake to ${to}.`,
  chain: (jumps: number, to: number) => `A chain of ${count(jumps, "jump", "jumps")} leads to ${to}.`,
  effect: (to: number) => `Off to ${to}!`,
  back: (squares: number, to: number) =>
    to === 0 ? "Back to the start." : `Back ${count(squares, "square", "squares")} to ${to}.`,
  forward: (squares: number, to: number) => `Forward ${count(squares, "square", "squares")} to ${to}!`,
  capture: (name: string) => `${name} goes back to the start!`,
  streak(rolls: number, { rollAgain, dice }: Bonus): string {
    if (rolls === 1) return "That roll is unlucky in this game!";
    if (rollAgain === "doubles") return `That is ${rolls} doubles in a row!`;
    return `That is ${rolls} ${dice.count === 1 && dice.sides === 6 ? "sixes" : "top rolls"} in a row!`;
  },
  voided: "It does not count, and the turn is over.",
  sentBack: (to: number) => `Back to ${to}, and the turn is over.`,
  sentToStart: "Back to the start, and the turn is over.",
  cannotEnter: "That roll is not one to start on.",
  needsToEnter: (totals: readonly number[]) => `It takes ${anyOf(totals.map((total) => `a ${total}`))} to start.`,
  overshoots: "Too many!",
  needsToFinish: (total: number) => `Too many! It takes ${total} to finish.`,
  rollsAgain: "Roll again!",
  noMoreRolls: (rolls: number) => `No extra roll: a turn has at most ${count(rolls, "roll", "rolls")}.`,
  losesTurn: "That square costs a turn.",
  losesTurns: (turns: number) => `That square costs ${count(turns, "turn", "turns")}.`,
  missed: (name: string) => `${name} misses a turn.`,
  missedSeveral: (name: string, turns: number) => `${name} misses ${count(turns, "turn", "turns")}.`,
  wins: (name: string) => `${name} wins!`,
  places: (name: string, place: number) => `${name} comes ${ordinal(place)}!`,
  undone: (name: string, dice: readonly number[]) => `${name}’s roll of ${allOf(dice)} was taken back.`,
  botsUndone: (rolls: number) =>
    plural(rolls, { one: "So was the bot’s roll after it.", other: `So were the ${rolls} rolls by bots after it.` }),
  reopened: "The game goes on.",
  stopped: "The game was stopped.",
  atLimit: (rolls: number) => `The game stopped at the limit of ${count(rolls, "roll", "rolls")}.`,
};
