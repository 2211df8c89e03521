import type { Player } from "../data/player.js";
import type { Move } from "../turn/move.js";
import type { EndedBy, Pending, Status } from "../turn/state.js";

/** A game at one moment, as plain data. */
export interface GameView {
  readonly status: Status;
  /** The seat to play, past any missed turns. Null before the start and after the end. */
  readonly current: number | null;
  readonly pending: Pending | null;
  readonly endedBy: EndedBy | null;
  /** The seats that have a place, best first. */
  readonly ranking: readonly number[];
  readonly players: readonly (Player & { readonly square: number })[];
  readonly moves: readonly Move[];
}
