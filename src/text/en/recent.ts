// The list of recent games.

import { allOf, count, ordinal } from "./grammar.js";

export const recent = {
  title: "Your games",
  all: (games: number) => `See all ${games}`,
  edit: "Tidy up",
  /** `others` is 0, or more than 1. */
  players: (names: readonly string[], others: number) => allOf(others > 0 ? [...names, `${others} others`] : names),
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
  /** Several players share the lead. */
  level: (square: number) => (square === 0 ? "All at the start" : `Level on ${square}`),
  alone: (square: number) => `On square ${square}`,
  won: (name: string) => `${name} won`,
  ended: "Ended with no winner",
  justNow: "just now",
  remove: (players: string) => `Remove the game of ${players}`,
  removed: "The game was removed.",
};
