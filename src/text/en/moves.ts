import { allOf, anyOf, count, ordinal } from "./grammar.js";

/** The narration, for the page and the terminal alike. */
export const moves = {
  begin: (name: string) => `${name} goes first.`,
  rolled: (name: string, dice: readonly number[]) => `${name} rolled ${allOf(dice)}.`,
  walk: (to: number) => `On to ${to}.`,
  bounce: (to: number) => `Too many! Back to ${to}.`,
  leap: (to: number) => `A leap to ${to}!`,
  ladder: (to: number) => `Up the ladder to ${to}!`,
  snake: (to: number) => `Oh no! Down the snake to ${to}.`,
  chain: (jumps: number, to: number) => `A chain of ${count(jumps, "jump", "jumps")} leads to ${to}.`,
  effect: (to: number) => `Off to ${to}!`,
  capture: (name: string) => `${name} goes back to the start!`,
  voided: "That is one bonus too many, so it does not count.",
  sentBack: (to: number) => `That is one bonus too many! Back to ${to}.`,
  sentToStart: "That is one bonus too many! Back to the start.",
  cannotEnter: "That roll is not one to start on.",
  needsToEnter: (totals: readonly number[]) => `It takes ${anyOf(totals.map((total) => `a ${total}`))} to start.`,
  overshoots: "Too many!",
  needsToFinish: (total: number) => `Too many! It takes ${total} to finish.`,
  rollsAgain: "Roll again!",
  losesTurn: "That square costs a turn.",
  missed: (name: string) => `${name} misses a turn.`,
  wins: (name: string) => `${name} wins!`,
  places: (name: string, place: number) => `${name} comes ${ordinal(place)}!`,
  stopped: "The game was stopped.",
  atLimit: (rolls: number) => `The game stopped at the limit of ${count(rolls, "roll", "rolls")}.`,
};
