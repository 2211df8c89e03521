import { listOf } from "../../engine/common/unchecked.js";
import type { Game } from "../../engine/game/game.js";
import type { Hop, Move } from "../../engine/turn/move.js";
import { jumpsIn, MOST_JUMPS_IN_GAME } from "../jump-limit.js";
import { harmless } from "../output.js";

/** Each seat's name, fit for a terminal. Namesakes are told apart by their seat. */
export function namesOf({ players }: Game): string[] {
  return players.map(({ name, seat }) => {
    const hasNamesake = players.some((other) => other.seat !== seat && other.name === name);
    return harmless(hasNamesake ? `${name} (${seat + 1})` : name);
  });
}

/** Tells a move in words, from the move alone. */
export function narrate(move: Move, names: readonly string[]): string {
  const name = names[move.seat];
  const deeds = [`rolls ${move.dice.join("+")}`, ...deedsOf(move, names)];
  if (move.blocked === "entry") deeds.push("cannot start on that");
  if (move.blocked === "overshoot") deeds.push(`stays on ${move.to}: that is too many`);

  const sentences = [`${name} ${listOf(deeds, "and")}.`];
  if (move.next === "bonus" || move.next === "again") sentences.push("Another roll!");
  if (move.next === "skip") sentences.push("That square costs a turn.");
  if (move.place !== null) sentences.push(move.won ? `${name} wins!` : `${name} comes ${ordinal(move.place)}.`);
  return [...sentences, ...move.missed.map((seat) => `${names[seat]} misses a turn.`)].join(" ");
}

const LONGEST_CHAIN_TOLD = 5;

function deedsOf(move: Move, names: readonly string[]): string[] {
  const tell = (hops: readonly Hop[]): string[] => hops.map((hop) => deed(hop, names));
  const jumps = jumpsIn([move]);
  if (jumps <= LONGEST_CHAIN_TOLD) return tell(move.hops);
  const first = move.hops.findIndex(({ type }) => type === "snake" || type === "ladder");
  const chain = `follows a chain of ${jumps} jumps to ${move.to}`;
  return [...tell(move.hops.slice(0, first)), chain, ...tell(move.hops.slice(first + jumps))];
}

function deed(hop: Hop, names: readonly string[]): string {
  switch (hop.type) {
    case "walk":
      return `walks to ${hop.to}`;
    case "bounce":
      return `bounces back to ${hop.to}`;
    case "leap":
      return `leaps to ${hop.to}`;
    case "ladder":
      return `climbs a ladder to ${hop.to}`;
    case "snake":
      return `slides down a snake to ${hop.to}`;
    case "effect":
      return `is sent to ${hop.to}`;
    case "capture":
      return `sends ${names[hop.seat]} back to the start`;
    case "penalty": {
      const result = hop.to === hop.from ? "stays put" : `goes back to ${hop.to || "the start"}`;
      return `${result}: that is one bonus roll too many`;
    }
  }
}

/** The squares among which the player must choose, each with where it leads: "28▲84". */
export function targetLabels(game: Game): string[] {
  return (game.pending?.targets ?? []).map((target) => {
    const { to } = game.preview(target);
    return to === target ? `${target}` : `${target}${to > target ? "▲" : "▼"}${to}`;
  });
}

/** How the game stands, in a line or two. */
export function standing(game: Game, names: readonly string[]): string[] {
  const { ranking, squares, endedBy, currentPlayer, pending } = game;
  const places = ranking.map((seat, place) => `${ordinal(place + 1)} ${names[seat]}`);
  const others = squares.flatMap((square, seat) =>
    ranking.includes(seat) ? [] : `${names[seat]} ${square === 0 ? "at the start" : `on ${square}`}`,
  );
  const lines = [`${[...places, ...others].join(", ")}.`];
  if (currentPlayer) lines.push(`${names[currentPlayer.seat]} is to ${pending ? "choose" : "roll"}.`);
  if (endedBy === "host") lines.push("The game was ended early.");
  if (endedBy === "limit") lines.push(`The game was stopped at the limit of ${limitReached(game)}.`);
  return lines;
}

function limitReached({ moves }: Game): string {
  return jumpsIn(moves) >= MOST_JUMPS_IN_GAME ? `${MOST_JUMPS_IN_GAME} jumps` : `${moves.length} rolls`;
}

const ORDINAL_ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };

export function ordinal(place: number): string {
  return `${place}${ORDINAL_ENDINGS[new Intl.PluralRules("en", { type: "ordinal" }).select(place)] ?? "th"}`;
}
