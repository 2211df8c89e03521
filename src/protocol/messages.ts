// The refusals that a player can meet. Those that only a program's mistake can cause are plain text where they arise.

import { defineMessages } from "../engine/common/messages.js";
import { type Found, inEnglish } from "../engine/common/unchecked.js";

export const onlineMessages = defineMessages("online", {
  // Making a game
  tooManySquares: ({ most, found }: { most: number; found: number }) =>
    `An online board has at most ${most} squares; found ${found}.`,
  tooManyEntries: ({ most }: { most: number }) =>
    `An online board lists at most ${most} jumps, special squares or labels.`,
  tooCostly: () => 'This mix is too costly to play online. Use a smaller board or dice, or a lower "maxRolls".',
  chainTooLong: ({ most, from, found }: { most: number; from: number; found: number }) =>
    `Online, a chain has at most ${most} jumps. That from ${from} has ${found}.`,
  askWithoutDeck: () => "An online game that asks questions needs a deck. Choose one, or turn the questions off.",
  tooManyQuestions: ({ most, found }: { most: number; found: number }) =>
    `An online deck has at most ${most} questions; found ${found}.`,
  deckTooLarge: ({ kibibytes }: { kibibytes: number }) =>
    `An online deck is at most ${kibibytes} KiB. Use fewer questions, or shorter ones.`,
  bodyTooLarge: ({ most }: { most: number }) => `A request's body is at most ${most} bytes, besides a new game's deck.`,

  // Answering
  notAnOption: ({ found }: Found) => `The answer must be the text of one of the options; found ${inEnglish(found)}.`,
  notAJudgement: ({ found }: Found) => `The answer to an open question is true or false; found ${inEnglish(found)}.`,

  // The wrong moment
  noSuchGame: () => "There is no such game. It may have been left for too long.",
  noSuchCode: () => "That code leads nowhere. Check its six digits, or ask for a new one.",
  full: ({ most }: { most: number }) => `The game is full: ${most} can play.`,
  locked: () => "The host has locked the game. You can still watch.",
  noPlayers: () => "Nobody has joined yet.",
  alreadyStarted: () => "The game has started. You can still watch.",
  moved: () => "The players have moved to a new board.",
  notStarted: () => "The game has not started.",
  gameOver: () => "The game is over.",
  notFinished: () => "The game is not over yet.",
  answerDue: () => "That roll waits for the answer to its question.",
  noAnswerDue: () => "There is no question to answer.",
  alreadyAnswered: () => "That question has been answered already.",
  choiceDue: () => "That roll has been made, and waits for its choice.",
  noChoiceDue: () => "There is nothing to choose.",
  wrongRoll: ({ current, sent }: { current: number; sent: number }) =>
    `The game is at roll ${current}, not ${sent}. Catch up on its events.`,
  tooManyChanges: ({ most }: { most: number }) => `This game has had its ${most} changes of players and settings.`,

  // Not allowed
  noToken: () => 'Send a token for this game, as "Authorization: Bearer TOKEN".',
  notYourTurn: ({ seat }: { seat: number | null }) => `It is the turn of seat ${seat}.`,
  mayNotAddBot: () => "Only the host adds bots.",
  mayNotRemove: () => "Only the host removes another player.",
  mayNotLock: () => "Only the host locks the game.",
  mayNotGiveCode: () => "Only the host asks for a code.",
  mayNotStart: () => "The host starts the game. After a minute without them, any player may.",
  mayNotStandIn: () => "Only the host may play for another, until they have been away for a minute.",
  mayNotHandOver: () => "Only the host hands over another player's seat.",
  mayNotChangeBoard: () => "Only the host changes the board or the rules.",
  mayNotEnd: () => "Only the host ends the game.",
  mayNotRematch: () => "Only the host or a player calls a rematch.",

  // Sharing a server
  tooManyRequests: ({ seconds }: { seconds: number }) => `Too many requests. Try again in ${seconds} s.`,
  tooManyWrongCodes: ({ seconds }: { seconds: number }) =>
    `Too many wrong codes have come from this network. Try again in ${seconds} s, or use the link.`,
  tooManySockets: () => "Too many sockets are open. Close some, or poll.",
  quotaForNewGames: ({ hours }: { hours: number }) =>
    `This network has stored as much as it may in a day. It can begin new games within ${hours} h.`,
  quotaForPlay: ({ hours }: { hours: number }) =>
    `This network has stored as much as it may in a day. It can play on within ${hours} h.`,

  // The server and its database
  internal: () => "Something went wrong on the server.",
  databaseAway: () => "The database cannot be reached. Send the same request again shortly.",
  noFreeCode: () => "This server has no free code. Try again later.",
  databaseNearlyFull: () => "This server has no space for new games. Those in play can go on.",
  databaseFull: () => "This server has no space left. Games can go on once its host makes some.",
  damagedGame: () =>
    "This game's stored history is damaged, so it cannot be shown or played. The server's log says where.",
  unstorableText: () => "This server's database is not UTF-8, and cannot store some of these letters. Use others.",
  noSqliteBinary: ({ platform, arch }: { platform: string; arch: string }) =>
    `Online play is off: libsql, the SQLite library, has no working binary here (${platform} on ${arch}). ` +
    "A PostgreSQL --database would turn it on.",
});
