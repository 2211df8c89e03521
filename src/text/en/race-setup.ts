// Setting up a class race, and the list of those that this browser hosts.

import { count, number } from "./grammar.js";

export const raceSetup = {
  about: "Everyone rolls and answers at their own pace, on their own device.",
  orOwnBoard: "Or one of My boards",
  names: "Names",
  nameKinds: { typed: "Pupils type them", generated: "Made up for them" },
  length: (minutes: number, longMinutes: number) =>
    `Half finish within ${count(minutes, "minute", "minutes")}, and nine in ten within ${number(longMinutes)}.`,
  veryLong: "This race would be very long.",
  unplayable: "This board cannot be raced on. Open it in the designer to see why.",
  open: "Open the lobby",
  hosted: {
    title: "Your races",
    more: "Show more",
    none: "The server no longer has any of them.",
  },
};
