import type { PieceRules, Ruleset } from "./ruleset.js";
import { openingSeats, type Seats } from "./seats.js";
import { beginTurn, type Turn } from "./turn.js";

export type Status = "not-started" | "in-progress" | "finished";

/** A win, someone who stopped the game, or a limit on its rolls. */
export type EndedBy = "win" | "host" | "limit";

/** A roll that waits for the player to choose among its targets. */
export interface Pending {
  readonly dice: readonly number[];
  readonly targets: readonly number[];
}

/** What never changes during a game. */
export interface GameSetup {
  readonly ruleset: Ruleset;
  /** The kind of piece in each seat. */
  readonly pieces: readonly PieceRules[];
}

/** What does change. A state is never altered, so keeping the old one is all that undo needs. */
export interface GameState {
  /** Where each seat's piece stands. */
  readonly squares: readonly number[];
  readonly seats: Seats;
  readonly turn: Turn;
  readonly pending: Pending | null;
  readonly endedBy: EndedBy | null;
  /** The completed rolls of the whole game. */
  readonly rolls: number;
}

export function openingState({ ruleset, pieces }: GameSetup): GameState {
  const { start } = ruleset.rules;
  return {
    squares: pieces.map(() => start),
    seats: openingSeats(pieces.length),
    turn: beginTurn(start),
    pending: null,
    endedBy: null,
    rolls: 0,
  };
}
