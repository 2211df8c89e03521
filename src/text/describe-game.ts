// The page's status line.

import type { Game } from "../engine/game/game.js";
import type { Move } from "../engine/turn/move.js";
import type { Texts } from "./catalogue.js";
import { describeMove } from "./describe-move.js";

export type Narration = Texts["moves"];

export function nameIn({ players }: Game, seat: number): string {
  return players[seat]?.name ?? "";
}

export function describeMoveIn(game: Game, move: Move, words: Narration): string {
  return describeMove(move, game.players, { words, board: game.board, rules: game.rules });
}

/** What to say once every move has been shown: the question or choice that is due, the last move, or how the game ended. */
export function describeStatus(game: Game, last: Move | undefined, words: Narration): string {
  const { question, pending, currentPlayer } = game;
  const lastMove = last ? describeMoveIn(game, last, words) : "";
  if (!currentPlayer) return last?.won ? lastMove : `${lastMove} ${describeResult(game, words)}`.trim();
  const name = nameIn(game, currentPlayer.seat);
  if (question) return `${words.rolled(name, question.dice)} ${words.asked}`;
  if (pending) return `${words.rolled(name, pending.dice)} ${words.choose}`;
  return lastMove || words.begin(name);
}

/** How a finished game ended. */
export function describeResult(game: Game, words: Narration): string {
  if (game.winner) return words.wins(nameIn(game, game.winner.seat));
  return game.endedBy === "limit" ? words.atLimit(game.moves.length) : words.stopped;
}
