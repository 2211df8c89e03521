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

  tooManyMoves: ({ most }: { most: number }): string => tooCostly(`it has over ${most} different moves`),
  movesTooEntangled: (): string => tooCostly("its moves are too entangled to solve"),
  choicesTooEntangled: (): string => tooCostly("its choices are too entangled to solve"),
  tooMuchMemory: (): string => tooCostly("solving it needs too much memory"),
  tooManyKinds: (): string =>
    "This is too costly to analyse for several kinds of piece at once. Give every player the same kind.",
  tooManyTurns: ({ most }: { most: number }): string => `A game would take over ${most} turns. Remove some snakes.`,
  tooLongToTabulate: (): string => "This game is too long to tabulate turn by turn.",
  fractionTooEntangled: (): string => "This board is too entangled for an exact fraction. Ask without the fraction.",
  fractionTooLarge: ({ mostStates }: { mostStates: number }): string =>
    `With these dice an exact fraction is limited to ${mostStates} states of a turn, and this game has more. Ask without the fraction.`,

  gameCount: ({ found }: { found: unknown }): string =>
    `The number of games is a whole number from 1; found ${quote(found)}.`,
  tooManyGames: ({ most }: { most: number }): string =>
    `That is too many games to simulate. On this board, ask for at most ${most}.`,
  tooLongToSimulate: ({ mostRolls }: { mostRolls: number }): string =>
    `These games would run into the limit of ${mostRolls} rolls. Analyse the board instead.`,
};

export const messages: MessageMakers<typeof english> = defineMessages("analysis", english);
