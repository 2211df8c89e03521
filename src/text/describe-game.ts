import type { Game } from "../engine/game/game.js";
import type { Hop, Move } from "../engine/turn/move.js";
import { texts } from "./en/index.js";

const words = texts.moves;

/** A name inside a sentence, fenced so that a right-to-left script cannot reorder the words around it. */
export function nameIn({ players }: Game, seat: number): string {
  const name = players[seat]?.name ?? "";
  return /[\u0590-\u08ff\u202a-\u202e]/.test(name) ? `\u2068${name}\u2069` : name;
}

/** Tells a move in words. */
export function narrate(move: Move, game: Game): string {
  const name = nameIn(game, move.seat);
  const bounces = move.hops.some(({ type }) => type === "bounce");
  const hops = move.hops.filter(({ type }) => !(bounces && type === "walk"));
  const sentences = [words.rolled(name, move.dice), ...hops.map((hop) => tell(hop, game))];
  if (move.blocked === "entry") sentences.push(words.entry(game.rules.enterOn));
  if (move.blocked === "overshoot") sentences.push(words.overshoot(game.board.size - move.to));
  if (move.next === "bonus" || move.next === "again") sentences.push(words.again);
  if (move.next === "skip") sentences.push(words.skip);
  if (move.place !== null) sentences.push(move.won ? words.wins(name) : words.places(name, move.place));
  return [...sentences, ...move.missed.map((seat) => words.missed(nameIn(game, seat)))].join(" ");
}

function tell(hop: Hop, game: Game): string {
  if (hop.type === "capture") return words.capture(nameIn(game, hop.seat));
  if (hop.type === "penalty") return hop.to === hop.from ? words.voided : words.sentBack(hop.to);
  return words[hop.type](hop.to);
}

/** What there is to say of a game that is at rest after this move. */
export function situation(game: Game, last: Move | undefined): string {
  const { pending, currentPlayer } = game;
  if (pending && currentPlayer)
    return `${words.rolled(nameIn(game, currentPlayer.seat), pending.dice)} ${words.choose}`;
  const told = last ? narrate(last, game) : "";
  if (currentPlayer) return told || texts.game.begin(nameIn(game, currentPlayer.seat));
  if (last?.won) return told;
  return `${told} ${outcome(game)}`.trim();
}

/** How a finished game ended. */
export function outcome(game: Game): string {
  if (game.winner) return words.wins(nameIn(game, game.winner.seat));
  return game.endedBy === "limit" ? words.atLimit(game.moves.length) : words.stopped;
}
