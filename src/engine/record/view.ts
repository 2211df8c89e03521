import type { AnyData, Player } from "../data/player.js";
import type { Move } from "../turn/move.js";
import type { EndedBy, Pending, Status } from "../turn/state.js";

/** A game at one moment, as plain data. */
export interface GameView<Data = AnyData> {
  readonly status: Status;
  /** The seat to play, past any missed turns. Null before the start and after the end. */
  readonly current: number | null;
  /** Only in a game with questions: the roll that waits for an answer, or null. */
  readonly question?: Pending | null;
  readonly pending: Pending | null;
  /** Only while a choice follows a question: the answer that was given. */
  readonly pendingAnswer?: boolean;
  readonly endedBy: EndedBy | null;
  /** The seats that have a place, best first. */
  readonly ranking: readonly number[];
  readonly players: readonly (Player<Data> & { readonly square: number })[];
  readonly moves: readonly Move[];
}
