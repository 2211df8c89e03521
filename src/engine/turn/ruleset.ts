import type { Board } from "../board/board.js";
import type { Rules } from "../data/rules.js";
import type { RollClass } from "../dice/roll.js";
import type { DiceShape } from "../dice/shape.js";
import type { PlacedEffect } from "../effects/effect.js";
import type { PieceKind } from "../pieces/piece-kind.js";

/** A board and its rules, checked together by `rulesetOf`. */
export interface Ruleset {
  readonly board: Board;
  readonly rules: Rules;
  readonly dice: DiceShape;
  readonly rollClasses: readonly RollClass[];
  /** What lies on each square. Snakes, ladders and all other effects are found in this one lookup. */
  readonly effects: readonly (PlacedEffect | undefined)[];
  /** The effects of a program's own that are on the board. Only those can depend on the total. */
  readonly ownEffects: readonly PlacedEffect[];
}

/** A kind of piece, and a ruleset on which `pieceRulesOf` has checked that it can always finish. */
export interface PieceRules {
  readonly ruleset: Ruleset;
  readonly kind: PieceKind;
}
