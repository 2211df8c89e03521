// The page during and after a game.

import { count, ordinal } from "./grammar.js";

export const game = {
  players: "Players",
  allPlayers: (players: number) => `All ${players}`,
  roles: { you: "You", bot: "Bot", knight: "Knight", bishop: "Bishop" },
  pieceRules: {
    knight: (name: string) => `${name} is a knight, and on a 3 may leap as in chess.`,
    bishop: (name: string) => `${name} is a bishop, and on a 1 or 2 may slide that far diagonally.`,
  },
  usualRules: "As usual",
  board: "Board",
  roll: "Roll",
  undo: "Undo",
  menu: "Menu",
  mute: "Turn sound off",
  unmute: "Turn sound on",
  turn: (name: string) => `${name}’s turn`,
  over: "Game over",
  tapToRoll: "Tap the die!",
  /** A caption beside a player's name. */
  where: (square: number) => (square === 0 ? "at the start" : `on square ${square}`),
  atStart: "Start",
  place: ordinal,
  /** A caption, which a screen reader says after the figure. */
  chanceMeaning: (isEstimate: boolean): string => (isEstimate ? "estimated chance of winning" : "chance of winning"),
  targetKeys: (targets: readonly string[]) => targets.map((target, key) => `Key ${key + 1}: ${target}.`).join(" "),
  notSaved: "This browser is not keeping the game, so closing the page will lose it.",
  quizNotSaved: "This browser has no room to keep the game and its questions. Save it to a file from the menu.",
  realRoll: (name: string) => `What did ${name} roll?`,
  /** `index` counts from 0, here and below. */
  changeDie: (index: number, face: number) => `Die ${index + 1} shows ${face}. Change it`,
  die: (index: number, dice: number) => (dice === 1 ? "The die" : `Die ${index + 1}`),
};

export const menu = {
  chances: "Show chances of winning",
  realDice: "Use real dice",
  speed: { label: "Speed", options: { slow: "Slow", normal: "Normal", fast: "Fast" } },
  theme: { label: "Colours", options: { auto: "Auto", light: "Light", dark: "Dark" } },
  stop: "Stop now",
  rules: "Rules of this game",
  moves: "Moves so far",
  noMoves: "Nobody has rolled yet.",
  replay: "Watch it again",
  download: "Save to a file",
  leave: "New game",
};

export const results = {
  places: "Places",
  resume: "Back to the game",
  rematch: "Rematch",
  charts: "Charts",
  save: "Save",
  chances: "Chances of winning, roll by roll",
  estimated: "These are estimates, from simulated games.",
  noChances: "This game is too large to chart.",
  working: "Working it out…",
  /** `lowest` is a percentage. */
  chancesSummary: (name: string, lowest: string) => `${name}’s chance was once as low as ${lowest}.`,
  rolls: (rolls: number) => count(rolls, "roll", "rolls"),
  dice: "The dice",
  diceKey: "Bars show what was rolled. The band shows what is ordinary: each bar stays in it about 19 times in 20.",
  /** How often each face came up, from the 1. */
  diceSummary: (counts: readonly number[]) =>
    counts.map((times, face) => `${face + 1}: ${count(times, "time", "times")}.`).join(" "),
};

export const replay = {
  back: "One roll back",
  forward: "One roll on",
  run: "Run the replay",
  pause: "Pause the replay",
  position: "Position in the game",
  at: (roll: number, rolls: number) => `Roll ${roll} of ${rolls}`,
  close: "Close the replay",
};
