// The first screen.

import type { DiceShape } from "../../engine/dice/shape.js";
import { anyOf, count, number, plural } from "./grammar.js";

export const start = {
  who: "Who is in?",
  /** `seat` counts from 0. */
  nameOf: (seat: number) => `Name ${seat + 1}`,
  changePicture: (name: string) => `Change the picture for ${name}`,
  choosePicture: "Pick a picture",
  bot: "Bot",
  isBot: (name: string) => `${name} is a bot`,
  remove: (name: string) => `Remove ${name}`,
  add: "Add someone",
  howLong: "How long?",
  lengths: { short: "Short", medium: "Medium", long: "Long" },
  aboutMinutes: (minutes: number) => `${number(minutes)} min`,
  orBoard: "Or pick a board",
  myBoards: "My boards",
  untitled: "Your board",
  openInDesigner: "Open in the designer",
  share: "Print, share or change this board",
  /** The choice of no ready-made board. */
  noBoard: "A new one",
  boards: {
    classic: "Classic (100)",
    "classic-48": "Classic, snake on 48",
    interview: "Interview (100)",
    gentle: "Gentle (100)",
    meadow: "Meadow (20)",
    orchard: "Orchard (36)",
  },
  questions: {
    title: "Questions",
    on: "Questions are on",
    each: (questions: number) =>
      questions < 0.5 ? "Hardly any questions" : `About ${count(Math.round(questions), "question", "questions")} each`,
    aloud: "Ask your own, aloud",
    turnOff: "Turn off",
    headStart: (name: string, square: number) => `${name} begins on square ${square}.`,
    notOnline: "Online, everyone plays on equal terms.",
    noneOnline:
      "This board asks questions, and an online game needs a deck of them. Pick one under Questions, on the first screen.",
  },
  /** Under a picture on a narrow button, which starts a counting game for children of about four. */
  little: "Little ones",
  planning: "Laying out the snakes…",
  /** With `playOn`, the game goes on after its first finish. */
  plan(squares: number, minutes: number | null, playOn: boolean): string {
    if (minutes === null) return `${squares} squares, and a very long game`;
    return `${squares} squares, about ${count(minutes, "minute", "minutes")}${playOn ? " to the first finish" : ""}`;
  },
  nearest: "That is the nearest for these players and rules.",
  another: "Another board",
  play: "Play",
  playOnline: "Play online",
  design: "Design a board",
  open: "Open a game or lesson",
  race: "Class race",
  tooLarge: "That file is too large to be a saved game.",
  notAGame: "That file is not a saved game, or it is cut off.",
  /** `reason` is a sentence. */
  notOpened: (reason: string) => `The game could not be opened. ${reason}`,
  notKept: "That game is no longer kept in this browser.",
  badLink: {
    incomplete: {
      title: "This link is incomplete",
      advice: "Its end was cut off. Copy the whole link and try again, or ask whoever sent it to send it again.",
    },
    unknown: {
      title: "There is nothing at this address",
      advice: "It may be mistyped or incomplete. If someone sent you a link, ask them to send the whole link again.",
    },
  },
};

export const trouble = {
  stranded: (square: number) => `Two dice can never roll a 1, so a piece on ${square} could never finish.`,
  unreachable: "No good board of that length could be made for this many people with these rules.",
  noWorker: "The board could not be worked out. Check the connection, then reload the page.",
  endless: ({ players }: { players: number }) =>
    `This game may never end: ${players} players will keep sending each other back to the start.`,
  fixCapture: "Send nobody back",
  endlessOnline: "Play with fewer people, or make a new game in which nobody is sent back.",
  fixFinish: "Let any roll finish",
  fixBoard: "Use a new board and the usual rules",
  fixOwnBoard: "Mend it in the designer",
  fixRules: "Go back to the usual rules",
};

export const rules = {
  title: "House rules",
  /** A tag beside the title: how many rules are not the usual ones. */
  changed: (changes: number) => `${changes} changed`,
  dice: {
    label: "Dice",
    option({ count: dice, sides }: DiceShape): string {
      const many = ["One die", "Two dice"][dice - 1] ?? `${dice} dice`;
      return sides === 6 ? many : `${many} with ${sides} sides`;
    },
  },
  finish: {
    label: "To finish",
    options: {
      exact: "Land exactly on the last square",
      reach: "Any roll that gets there",
      bounce: "Too many bounces you back",
    },
  },
  enterOn: {
    label: "To start",
    option: (totals: readonly number[]) => (totals.length === 0 ? "Any roll" : `Roll ${anyOf(totals)}`),
  },
  /** What the roll that lets a piece start does. */
  enterAt: { label: "That roll", options: { roll: "Moves you that far", first: "Puts you on the first square" } },
  rollAgain: {
    label: "Roll again",
    options: { never: "Never", highest: "On the highest roll", doubles: "On doubles" },
  },
  maxRolls: "Most rolls in a turn",
  /** What happens after that many rolls which each earn another. */
  penalty: {
    label: (rolls: number) => plural(rolls, { one: "One of those", other: `${rolls} of those in a row` }),
    options: {
      none: "Just ends your turn",
      "void-roll": "The last does not count",
      "void-turn": "None of them counts",
      restart: "Sends you back to the start",
    },
  },
  start: "Begin on square 1",
  chain: "Keep going if a snake or ladder ends on another",
  capture: "Landing on someone sends them back to the start",
  playOn: "Go on after the winner, for places",
  pieceOf: (name: string) => `How ${name} moves`,
  pieces: { pawn: "Pawn: just walks", knight: "Knight: may leap on a 3", bishop: "Bishop: may slide on a 1 or 2" },
  reset: "Usual rules",
};
