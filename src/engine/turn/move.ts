/** One stretch of a move. Played in order, a move's hops animate it. */
export type Hop =
  | {
      /**
       * `walk` and `bounce` go square by square, forwards and back. `leap` is a piece's own move.
       * `penalty` takes a piece back, and has `from` equal to `to` where it only voids the roll.
       */
      readonly type: "walk" | "bounce" | "leap" | "snake" | "ladder" | "penalty";
      readonly from: number;
      readonly to: number;
    }
  | { readonly type: "effect"; readonly from: number; readonly to: number; readonly effect: string }
  /** The only hop made by another piece: that of `seat`, which goes back to the start. */
  | { readonly type: "capture"; readonly from: number; readonly to: number; readonly seat: number };

/** Why a piece had nowhere to go: it may not enter on this total, or would pass the last square. */
export type Blocked = "entry" | "overshoot";

/** What a roll leads to. */
export type Next =
  /** The turn passes on. */
  | "pass"
  /** The turn passes on, and the player will miss their next one, or `turnsToMiss` of them. */
  | "skip"
  /** The player rolls again, after a bonus roll. */
  | "bonus"
  /** The player rolls again, because of the square. */
  | "again"
  /** The piece is on the last square. */
  | "finish";

/** Everything that one roll did: enough to animate and describe it without knowing the rules. */
export interface Move {
  /** Which roll of the game this was, from 0. */
  readonly index: number;
  readonly seat: number;
  readonly dice: readonly number[];
  readonly total: number;
  readonly from: number;
  /** The square landed on, before any effect. Null if the piece was blocked or penalised, or stayed for a wrong answer. */
  readonly target: number | null;
  /** Whether the player chose that target among several. */
  readonly chosen: boolean;
  readonly hops: readonly Hop[];
  /** Where the piece came to rest. */
  readonly to: number;
  readonly blocked: Blocked | null;
  readonly next: Next;
  /** The seats that miss a turn before the next roll, in order. */
  readonly missed: readonly number[];
  /** The place that the piece took by finishing, from 1. */
  readonly place: number | null;
  readonly won: boolean;
  /** Only where a question was asked: whether it was answered rightly. */
  readonly right?: boolean;
  /** Only where the answer left the piece on its target: the snake that it escaped, or the ladder that it did not climb. */
  readonly notTaken?: "snake" | "ladder";
  /** Only where `next` is `skip`, and the square costs more than one turn. */
  readonly turnsToMiss?: number;
}

/** A snake, a ladder, or any other effect that moved the piece. */
export function isJump({ type }: Hop): boolean {
  return type === "snake" || type === "ladder" || type === "effect";
}
