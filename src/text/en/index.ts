// The page's own words, here and in texts/. Grammar is kept inside whole sentences, for translation.

import type { BoardData } from "../../engine/board/board-data.js";
import type { DiceShape } from "../../engine/dice/shape.js";
import { designer } from "./designer.js";
import { count, list, ordinal } from "./grammar.js";
import { online } from "./online.js";

const MOST_JUMPS_READ_OUT = 40;

export const texts = {
  title: "Snakes & Ladders",
  close: "Close",
  notLoaded: "This part of the game could not be loaded.",
  tryAgain: "Try again",
  boardWords: {
    start: "Start",
    finish: "Finish",
    skip: "Miss a go",
    again: "Go again",
    to: (square: number) => `to ${square}`,
  },
  describeBoard({ size, jumps, squares = [] }: BoardData): string {
    const parts = [
      ...jumps.map(({ from, to }) => `${to > from ? "Ladder" : "Snake"} from ${from} to ${to}.`),
      ...squares.map(({ at, effect }) => `${effect === "skip" ? "Miss a go" : "Go again"} on ${at}.`),
    ];
    return [`A board of ${size} squares.`, ...parts.slice(0, MOST_JUMPS_READ_OUT)].join(" ");
  },
  pictures: {
    fox: "Fox",
    owl: "Owl",
    frog: "Frog",
    panda: "Panda",
    pig: "Pig",
    lion: "Lion",
    whale: "Whale",
    rabbit: "Rabbit",
    cat: "Cat",
    penguin: "Penguin",
    bee: "Bee",
    robot: "Robot",
  },

  start: {
    who: "Who is in?",
    nameOf: (seat: number) => `Name ${seat + 1}`,
    changePicture: (name: string) => `Change the picture for ${name}`,
    choosePicture: "Pick a picture",
    bot: "Bot",
    isBot: (name: string) => `${name} is a bot`,
    remove: (name: string) => `Remove ${name}`,
    add: "Add someone",
    howLong: "How long?",
    lengths: { short: "Short", medium: "Medium", long: "Long" },
    aboutMinutes: (minutes: number) => `${minutes} min`,
    orBoard: "Or pick a board",
    noBoard: "A new one",
    boards: {
      classic: "Classic (100)",
      "classic-48": "Classic, snake on 48",
      interview: "Interview (100)",
      gentle: "Gentle (100)",
      meadow: "Meadow (20)",
      orchard: "Orchard (36)",
    },
    planning: "Laying out the snakes…",
    plan(squares: number, minutes: number | null, playOn: boolean): string {
      if (minutes === null) return `${squares} squares, and a very long game`;
      const rounded = minutes < 9.5 ? Math.max(0.5, Math.round(2 * minutes) / 2) : Math.round(minutes);
      return `${squares} squares, about ${count(rounded, "minute")}${playOn ? " to the first finish" : ""}`;
    },
    another: "Another board",
    play: "Play",
    resume: "Go back to your game",
    open: "Open a saved game",
    tooLarge: "That file is too large to be a saved game.",
    notAGame: "That file is not a saved game, or it is cut off.",
    notOpened: (reason: string) => `The game could not be opened. ${reason}`,
  },

  trouble: {
    stranded: (square: number) => `Two dice can never roll a 1, so a piece on ${square} could never finish.`,
    unreachable: "No good board of that length could be made for this many people with these rules.",
    noWorker: "The board could not be worked out. Check the connection.",
    endless: ({ players }: { players: number }) =>
      `This game may never end: ${players} players will keep sending each other back to the start.`,
    fixCapture: "Send nobody back",
    endlessOnline: "Play with fewer people, or make a new game in which nobody is sent back.",
    fixFinish: "Let any roll finish",
    fixBoard: "Use the classic board",
    fixRules: "Go back to the usual rules",
  },

  rules: {
    title: "House rules",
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
      option: (totals: readonly number[]) => (totals.length === 0 ? "Any roll" : `Roll ${totals.join(" or ")}`),
    },
    enterAt: { label: "That roll", options: { roll: "Moves you that far", first: "Puts you on the first square" } },
    rollAgain: {
      label: "Roll again",
      options: { never: "Never", highest: "On the highest roll", doubles: "On doubles" },
    },
    maxRolls: "Most rolls in a turn",
    penalty: {
      label: (rolls: number) => (rolls === 1 ? "One of those" : `${rolls} of those in a row`),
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
    pieceOf: (name: string) => `${name} moves as a`,
    pieces: { pawn: "Pawn: just walks", knight: "Knight: may leap on a 3", bishop: "Bishop: may slide on a 1 or 2" },
    reset: "Usual rules",
  },

  game: {
    players: "Players",
    board: "Board",
    roll: "Roll",
    undo: "Undo",
    menu: "Menu",
    mute: "Turn sound off",
    unmute: "Turn sound on",
    turn: (name: string) => `${name}’s turn`,
    over: "Game over",
    begin: (name: string) => `${name} goes first.`,
    tapToRoll: "Tap the die!",
    where: (square: number) => (square === 0 ? "at the start" : `on square ${square}`),
    atStart: "Start",
    place: ordinal,
    chance(chance: number, isEstimate: boolean): string {
      const percent = Math.round(100 * chance);
      if (percent === 0 && chance > 0) return "<1%";
      return percent === 100 && chance < 1 ? ">99%" : `${isEstimate ? "≈" : ""}${percent}%`;
    },
    chanceMeaning: (isEstimate: boolean) => (isEstimate ? "estimated chance of winning" : "chance of winning"),
    target: (square: number, rest: number) =>
      rest === square ? `Go to ${square}` : `Go to ${square}, then ${rest > square ? "up" : "down"} to ${rest}`,
    targetKeys: (targets: readonly string[]) => targets.map((target, key) => `Key ${key + 1}: ${target}.`).join(" "),
    notSaved: "This browser is not keeping the game, so closing the page will lose it.",
    realRoll: "What did you roll?",
    die: (index: number, dice: number) => (dice === 1 ? "The die" : `Die ${index + 1}`),
  },

  moves: {
    rolled: (name: string, dice: readonly number[]) => `${name} rolled ${list(dice.map(String))}.`,
    choose: "Pick a glowing square.",
    walk: (to: number) => `On to ${to}.`,
    bounce: (to: number) => `Too many! Back to ${to}.`,
    leap: (to: number) => `A leap to ${to}!`,
    ladder: (to: number) => `Up the ladder to ${to}!`,
    snake: (to: number) => `Oh no! Down the snake to ${to}.`,
    effect: (to: number) => `Off to ${to}!`,
    capture: (name: string) => `${name} goes back to the start!`,
    voided: "That is one bonus too many, so it does not count.",
    sentBack: (to: number) => `That is one bonus too many! Back to ${to === 0 ? "the start" : to}.`,
    entry: (totals: readonly number[]) => `It takes a ${totals.join(" or a ")} to start.`,
    overshoot: (needed: number) => `Too many! It takes ${needed} to finish.`,
    again: "Roll again!",
    skip: "That square costs a turn.",
    missed: (name: string) => `${name} misses a turn.`,
    wins: (name: string) => `${name} wins!`,
    places: (name: string, place: number) => `${name} comes ${ordinal(place)}!`,
    stopped: "The game was stopped.",
    atLimit: (rolls: number) => `The game stopped at the limit of ${count(rolls, "roll")}.`,
  },

  menu: {
    chances: "Show chances of winning",
    realDice: "Use real dice",
    speed: { label: "Speed", options: { slow: "Slow", normal: "Normal", fast: "Fast" } },
    theme: { label: "Colours", options: { auto: "Auto", light: "Light", dark: "Dark" } },
    moves: "Moves so far",
    noMoves: "Nobody has rolled yet.",
    replay: "Watch it again",
    download: "Save to a file",
    leave: "New game",
  },

  results: {
    places: "Places",
    rematch: "Rematch",
    charts: "Charts",
    chances: "Chances of winning, roll by roll",
    estimated: "These are estimates, from simulated games.",
    noChances: "This game is too large to chart.",
    working: "Working it out…",
    chancesSummary: (name: string, lowest: string) => `${name}’s chance was once as low as ${lowest}.`,
    rolls: (rolls: number) => count(rolls, "roll"),
    dice: "The dice",
    diceKey: "Bars show what was rolled. The band shows what is ordinary: each bar stays in it about 19 times in 20.",
    diceSummary: (counts: readonly number[]) =>
      counts.map((times, face) => `${face + 1}: ${count(times, "time")}.`).join(" "),
  },

  replay: {
    back: "One roll back",
    forward: "One roll on",
    run: "Run the replay",
    pause: "Pause the replay",
    position: "Position in the game",
    at: (roll: number, rolls: number) => `Roll ${roll} of ${rolls}`,
    close: "Close the replay",
  },

  online,
  designer,
};
