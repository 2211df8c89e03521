// Fits a game to the catalogue's sentences, for every way of playing in a terminal.

import type { Game } from "../../engine/game/game.js";
import type { Move } from "../../engine/turn/move.js";
import { describeMove } from "../../text/describe-move.js";
import { terminal, texts } from "../../text/en/index.js";
import type { Standing } from "../../text/en/terminal.js";
import { jumpsIn, terminalLimits } from "../jump-limit.js";
import { sanitize, sanitizeToLine } from "../output.js";

/** Each seat's name, safe to print. Players with the same name are told apart by their seat. */
export function namesOf({ players }: Game): string[] {
  return players.map(({ name, seat }) => {
    const hasNamesake = players.some((other) => other.seat !== seat && other.name === name);
    return sanitize(hasNamesake ? terminal.namesake(name, seat) : name);
  });
}

/** A function that tells this game's moves in words, with the labels that they land on. */
export function narratorFor(game: Game): (move: Move) => string {
  const players = namesOf(game).map((name) => ({ name }));
  const options = { words: texts.moves, board: game.board, rules: game.rules };
  return (move) => {
    const landings = move.target === null ? [] : [...new Set([move.target, move.to])];
    const labels = landings.flatMap((square) => {
      const text = game.board.labelAt(square);
      return text === undefined ? [] : terminal.label(square, sanitizeToLine(text));
    });
    return [describeMove(move, players, options), ...labels].join(" ");
  };
}

/** The squares among which the player must choose, each with where it leads: "28▲84". */
export function targetLabels(game: Game): string[] {
  return (game.pending?.targets ?? []).map((target) => {
    const { to } = game.preview(target);
    return to === target ? `${target}` : `${target}${to > target ? "▲" : "▼"}${to}`;
  });
}

/** Where everyone is, and who is to play. */
export function positions(game: Game): string[] {
  const { currentPlayer, question, pending } = game;
  const lines = [terminal.positions(inOrder(game))];
  const sentence = question ? terminal.toAnswer : pending ? terminal.toChoose : terminal.toRoll;
  return currentPlayer ? [...lines, sentence(namesOf(game)[currentPlayer.seat] ?? "")] : lines;
}

/** Who is ahead of whom when play stops, and why it did if nobody has won. */
export function standings(game: Game): string[] {
  const { endedBy, moves } = game;
  const lines = [endedBy === "win" ? terminal.positions(inOrder(game)) : terminal.standings(inOrder(game))];
  if (endedBy === "host") lines.push(texts.moves.stopped);
  if (endedBy === "limit") {
    const { jumpsInGame } = terminalLimits;
    const isJumpLimit = jumpsIn(moves) >= jumpsInGame;
    lines.push(isJumpLimit ? terminal.atJumpLimit(jumpsInGame) : texts.moves.atLimit(moves.length));
  }
  return lines;
}

function inOrder(game: Game): Standing[] {
  const { ranking, squares } = game;
  const names = namesOf(game);
  return game.standings.map(({ seat, standing }) => ({
    name: names[seat] ?? "",
    square: squares[seat] ?? 0,
    standing,
    hasPlace: ranking.includes(seat),
  }));
}
