import { defineMessages } from "../common/messages.js";

export const gameMessages = defineMessages("game", {
  tooLateToJoin: () => "The game has started, so nobody more can join.",
  alreadyStarted: () => "The game has already started.",
  noPlayers: () => "Add a player before starting.",
});
