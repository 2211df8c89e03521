// The list of recent games.

import { allOf, count, ordinal } from "./grammar.js";

const MOST_NAMES = 3;

export const recent = {
  title: "Your games",
  all: (games: number) => `See all ${games}`,
  edit: "Tidy up",
  players: (names: readonly string[]) =>
    names.length > MOST_NAMES
      ? allOf([...names.slice(0, MOST_NAMES - 1), `${names.length - MOST_NAMES + 1} others`])
      : allOf(names),
  nobody: "Nobody has joined yet",
  tags: { online: "Online", race: "Race", little: "Little ones" },
  race: {
    untitled: "Your class",
    hosted: {
      "not-started": (pupils: number) => `Not started, with ${count(pupils, "pupil", "pupils")}`,
      "in-progress": (pupils: number) => `Open, with ${count(pupils, "pupil", "pupils")}`,
      finished: (pupils: number) => `Ended, with ${count(pupils, "pupil", "pupils")}`,
    },
    came: (place: number) => `Came ${ordinal(place)}`,
    ended: "Ended",
  },
  notStarted: "Not started",
  unfinished: "Unfinished",
  leads: (name: string, square: number) => `${name} leads on ${square}`,
  level: (square: number) => (square === 0 ? "All at the start" : `Level on ${square}`),
  alone: (square: number) => `On square ${square}`,
  won: (name: string) => `${name} won`,
  ended: "Ended with no winner",
  justNow: "just now",
  ago: (amount: number, unit: "minute" | "hour" | "day") =>
    new Intl.RelativeTimeFormat("en-GB", { numeric: "auto", style: "short" }).format(-amount, unit),
  remove: (players: string) => `Remove the game of ${players}`,
  removed: "The game was removed.",
};
