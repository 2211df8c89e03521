// Fits a game to the catalogue's sentences, for every way of playing in a terminal.

import type { Game } from "../../engine/game/game.js";
import type { Move } from "../../engine/turn/move.js";
import { describeMove } from "../../text/describe-move.js";
import { terminal, texts } from "../../text/en/index.js";
import { jumpsIn, MOST_JUMPS_IN_GAME } from "../jump-limit.js";
import { sanitize } from "../output.js";

/** Each seat's name, safe to print. Players with the same name are told apart by their seat. */
export function namesOf({ players }: Game): string[] {
  return players.map(({ name, seat }) => {
    const hasNamesake = players.some((other) => other.seat !== seat && other.name === name);
    return sanitize(hasNamesake ? terminal.namesake(name, seat) : name);
  });
}

/** A function that tells this game's moves in words. */
export function narratorFor(game: Game): (move: Move) => string {
  const players = namesOf(game).map((name) => ({ name }));
  const options = { words: texts.moves, board: game.board, rules: game.rules };
  return (move) => describeMove(move, players, options);
}

/** The squares among which the player must choose, each with where it leads: "28▲84". */
export function targetLabels(game: Game): string[] {
  return (game.pending?.targets ?? []).map((target) => {
    const { to } = game.preview(target);
    return to === target ? `${target}` : `${target}${to > target ? "▲" : "▼"}${to}`;
  });
}

/** Where everyone is, and who is to play or why the game stopped. */
export function standings(game: Game): string[] {
  const { ranking, squares, endedBy, currentPlayer, pending, moves } = game;
  const names = namesOf(game);
  const unfinished = [...squares.keys()].filter((seat) => !ranking.includes(seat));
  const players = [...ranking, ...unfinished].map((seat, index) => ({
    name: names[seat] ?? "",
    square: squares[seat] ?? 0,
    place: index < ranking.length ? index + 1 : null,
  }));

  const lines = [terminal.standings(players)];
  if (currentPlayer) lines.push((pending ? terminal.toChoose : terminal.toRoll)(names[currentPlayer.seat] ?? ""));
  if (endedBy === "host") lines.push(texts.moves.stopped);
  if (endedBy === "limit") {
    const isJumpLimit = jumpsIn(moves) >= MOST_JUMPS_IN_GAME;
    lines.push(isJumpLimit ? terminal.atJumpLimit(MOST_JUMPS_IN_GAME) : texts.moves.atLimit(moves.length));
  }
  return lines;
}
