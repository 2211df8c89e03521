// A race on a pupil's device.

import { count, ordinal } from "./grammar.js";

export const racePupil = {
  finding: "Finding the race…",
  title: "Join the race",
  nameIsMade: "You will be given a name.",
  needsName: "Type your name first.",
  locked: "This race is locked, so nobody new can join. If you were in it, ask your teacher to open your seat.",
  areYou: (name: string) => `Are you ${name}?`,
  takeSeat: (name: string) => `Yes, I am ${name}`,
  goOnAs: (name: string) => `Go on as ${name}`,
  someoneNew: "Someone new",
  notYou: (name: string) => `Not ${name}?`,
  handOver: "Hand to another pupil",
  youAreIn: (name: string) => `You are in, ${name}!`,
  waiting: "Waiting for your teacher to start…",
  headCount: (players: number) => `${count(players, "player is", "players are")} here.`,
  renamed: (name: string) => `Your teacher has changed your name to ${name}.`,
  paused: { title: "Paused", advice: "Your teacher has paused the race. You will go on from where you are." },
  yourTurn: "Your roll",
  rollIn: (seconds: number) => `Roll in ${seconds} s`,
  standing: (place: number) => `In ${ordinal(place)} place`,
  toGo: (squares: number) => `${count(squares, "square", "squares")} to go`,
  moves: {
    begin: (name: string) => `Off you go, ${name}!`,
    wins: (name: string) => `${name} has finished!`,
    stopped: "The race is over.",
  },
  finished: "Finished!",
  came: (place: number) => `You came ${ordinal(place)}!`,
  over: "The race is over",
  gotTo: (square: number, size: number) => `You got to square ${square} of ${size}.`,
  toPractise: "To practise",
  othersRacing: "The race goes on until your teacher ends it.",
  nextIsReady: "The next race is ready.",
  goToNext: "Go to the next race",
  endings: {
    missing: { title: "This race is not here", advice: "Your teacher may have deleted it, or the link may be wrong." },
    removed: { title: "You are not in this race now", advice: "Your teacher has taken you out of it." },
    "seat-taken": {
      title: "Your seat has moved",
      advice: "It is on another device now. If that was not you, tell your teacher.",
    },
    outdated: { title: "The game has been updated", advice: "Reload the page to play on." },
  },
  joinAgain: "Join again",
};
