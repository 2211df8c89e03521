import type { Situation } from "../board/situation.js";

/** What an effect may ask for. A move to the piece's own square asks for nothing. */
export type EffectAnswer =
  { readonly type: "move"; readonly to: number } | { readonly type: "skip" } | { readonly type: "again" };

/** What a square does to a piece that arrives on it. The turn decides when an answer is obeyed. */
export interface Effect {
  /** What boards and records call it. */
  readonly name: string;
  /** A pure function. */
  apply(situation: Situation): EffectAnswer;
}

/** An effect as it lies on one square. Only the built-in `skip` may cost several turns. */
export interface PlacedEffect {
  readonly name: string;
  apply(situation: Situation): EffectAnswer & { readonly count?: number };
}
