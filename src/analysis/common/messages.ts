import { defineMessages, type MessageMakers } from "../../engine/common/messages.js";
import { quote } from "../../engine/common/unchecked.js";

const tooCostly = (reason: string): string =>
  `This is too costly to analyse: ${reason}. Use a smaller board, fewer or smaller dice, or a lower "maxRolls".`;

const english = {
  playerCount: ({ most, found }: { most: number; found: unknown }): string =>
    `A game has 1 to ${most} players; found ${quote(found)}.`,
  squareOutOfRange: ({ first, last, found }: { first: number; last: number; found: unknown }): string =>
    `A piece in play stands on ${first} to ${last}; found ${quote(found)}.`,
  squareIsTrap: ({ square }: { square: number }): string =>
    `From square ${square} a piece might never finish. Choose another square.`,
  accuracyCount: ({ seats, found }: { seats: number; found: number }): string =>
    `Give one accuracy for all, or one for each player. There ${seats === 1 ? "is 1 player" : `are ${seats} players`}; found ${found} accuracies.`,

  tooManyMoves: ({ most }: { most: number }): string => tooCostly(`it has over ${most} different moves`),
  movesTooEntangled: (): string => tooCostly("its moves are too entangled to solve"),
  choicesTooEntangled: (): string => tooCostly("its choices are too entangled to solve"),
  tooMuchMemory: (): string => tooCostly("solving it needs too much memory"),
  tooManyKinds: (): string =>
    "This is too costly to analyse for several kinds of piece at once. Give every player the same kind.",
  tooManyAccuracies: (): string =>
    "This is too costly to analyse for so many different players at once. Give them all the same accuracy and kind of piece.",
  tooManyTurnsToAnswer: ({ most, accuracy }: { most: number; accuracy: number }): string =>
    `At an accuracy of ${accuracy}, a game would take over ${most} turns. Raise the accuracy, or remove some snakes.`,
  tooManyTurns: ({ most }: { most: number }): string => `A game would take over ${most} turns. Remove some snakes.`,
  tooLongToTabulate: (): string => "This game is too long to tabulate turn by turn.",
  fractionTooEntangled: (): string => "This board is too entangled for an exact fraction. Ask without the fraction.",
  fractionTooLarge: ({ mostStates }: { mostStates: number }): string =>
    `With these dice an exact fraction is limited to ${mostStates} states of a turn, and this game has more. Ask without the fraction.`,
  fractionTooPrecise: ({ mostStates, accuracy }: { mostStates: number; accuracy: number }): string =>
    `With these dice and an accuracy of ${accuracy}, an exact fraction is limited to ${mostStates} states of a turn, and this game has more. Give an accuracy with fewer digits, or ask without the fraction.`,

  gameCount: ({ found }: { found: unknown }): string =>
    `The number of games is a whole number from 1; found ${quote(found)}.`,
  tooManyGames: ({ most }: { most: number }): string =>
    `That is too many games to simulate. On this board, ask for at most ${most}.`,
  tooLongToSimulate: ({ mostRolls }: { mostRolls: number }): string =>
    `These games would run into the limit of ${mostRolls} rolls. Analyse the board instead.`,
};

export const messages: MessageMakers<typeof english> = defineMessages("analysis", english);
