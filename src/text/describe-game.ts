// The page's status line.

import type { Game } from "../engine/game/game.js";
import type { Move } from "../engine/turn/move.js";
import type { Texts } from "./catalogue.js";
import { describeMove } from "./describe-move.js";
import { texts } from "./en/index.js";

export type Narration = Texts["moves"];

const RIGHT_TO_LEFT = /[\u0590-\u08ff\u202a-\u202e\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

export function nameIn({ players }: Game, seat: number): string {
  return isolated(players[seat]?.name ?? "");
}

/** A name to put in a sentence. A right-to-left one is isolated, so that it cannot reorder the words around it. */
export function isolated(name: string): string {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

export function describeMoveIn(game: Game, move: Move, words: Narration = texts.moves): string {
  const players = game.players.map(({ seat }) => ({ name: nameIn(game, seat) }));
  return describeMove(move, players, { words, board: game.board, rules: game.rules });
}

/** What to say once every move has been shown: the question or choice that is due, the last move, or how the game ended. */
export function describeStatus(game: Game, last: Move | undefined, words: Narration = texts.moves): string {
  const { question, pending, currentPlayer } = game;
  const lastMove = last ? describeMoveIn(game, last, words) : "";
  if (!currentPlayer) return last?.won ? lastMove : `${lastMove} ${describeResult(game, words)}`.trim();
  const name = nameIn(game, currentPlayer.seat);
  if (question) return `${words.rolled(name, question.dice)} ${words.asked}`;
  if (pending) return `${words.rolled(name, pending.dice)} ${texts.game.choose}`;
  return lastMove || words.begin(name);
}

/** How a finished game ended. */
export function describeResult(game: Game, words: Narration = texts.moves): string {
  if (game.winner) return words.wins(nameIn(game, game.winner.seat));
  return game.endedBy === "limit" ? words.atLimit(game.moves.length) : words.stopped;
}
