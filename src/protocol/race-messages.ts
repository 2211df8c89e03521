// The refusals that a pupil or a teacher can meet in a race. Those that games have too are in messages.ts.

import { defineMessages } from "../engine/common/messages.js";

export const raceMessages = defineMessages("race", {
  capture: () => "In a race everyone plays alone, so pieces cannot be captured. Turn that rule off.",
  noSuchRace: () => "There is no such race. It may have been deleted, or left for too long.",
  noSuchPlayer: () => "That player is not in this race.",
  full: ({ most }: { most: number }) => `The race is full: ${most} can play.`,
  locked: () => "The host has locked the race, so nobody else can join.",
  seatNotOpen: () => "That seat is not free. Ask the host to open it for you.",
  notStarted: () => "The race has not started.",
  paused: () => "The host has paused the race.",
  over: () => "The race is over.",
  notOver: () => "The race is not over yet.",
  finished: () => "You have finished.",
  tooManyRolls: ({ most }: { most: number }) => `A player has at most ${most} rolls in a race.`,
  tooLong: () => "This race has gone on as long as one can. The host can still end it, and see its report.",
  removed: () => "The host has taken you out of this race.",
  seatTaken: () => "Your seat has moved to another device.",
  hostOnly: () => "Only the race's host may do that.",
  playersOnly: () => "The host does not play. Join the race to roll.",
});
