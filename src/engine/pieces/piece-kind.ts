import type { Situation } from "../board/situation.js";

/** A kind of piece. Every kind may walk its total along the track; this says what else it may do. */
export interface PieceKind {
  /** What players ask for, and what records store. */
  readonly name: string;
  /** The squares on which the piece may land instead. A pure function; numbers that are no square are ignored. */
  leaps(situation: Situation): readonly number[];
}
