import type { PieceRules, Ruleset } from "./ruleset.js";
import { openingSeats, type Seats } from "./seats.js";
import { beginTurn, type Turn } from "./turn.js";

export type Status = "not-started" | "in-progress" | "finished";

/** A win, someone who stopped the game, or a limit on its rolls. */
export type EndedBy = "win" | "host" | "limit";

/** A roll that waits for the player: to answer its question, or to choose among its targets. */
export interface Pending {
  readonly dice: readonly number[];
  readonly targets: readonly number[];
}

/** What never changes during a game. */
export interface GameSetup {
  readonly ruleset: Ruleset;
  /** The kind of piece in each seat. */
  readonly pieces: readonly PieceRules[];
  /** The square on which each seat begins, for those with a head start. */
  readonly headStarts?: readonly (number | undefined)[];
}

/** What does change. A state is never altered, so keeping the old one is all that undo needs. */
export interface GameState {
  /** Where each seat's piece stands. */
  readonly squares: readonly number[];
  readonly seats: Seats;
  readonly turn: Turn;
  /** The roll that waits for an answer. */
  readonly question: Pending | null;
  /** The roll that waits for a choice. */
  readonly pending: Pending | null;
  /** The answer that was given to that roll's question, if it had one. */
  readonly pendingAnswer: boolean | null;
  readonly endedBy: EndedBy | null;
  /** The completed rolls of the whole game. */
  readonly rolls: number;
}

export function openingState({ ruleset, pieces, headStarts }: GameSetup): GameState {
  const { start } = ruleset.rules;
  const squares = pieces.map((_, seat) => headStarts?.[seat] ?? start);
  return {
    squares,
    seats: openingSeats(pieces.length),
    turn: beginTurn(squares[0] ?? start),
    question: null,
    pending: null,
    pendingAnswer: null,
    endedBy: null,
    rolls: 0,
  };
}
