import type { Roll } from "../dice/roll.js";
import type { PieceKind } from "../pieces/piece-kind.js";
import { refuseIfFaulty } from "../validation/piece-faults.js";
import { refuseIfUnwinnable } from "../validation/winnable.js";
import { type MoveOption, moveOptionsOf } from "./move-option.js";
import type { Ruleset } from "./ruleset.js";
import type { Turn } from "./turn.js";

// Together these bound a piece's memory, whatever the board and the dice.
const MOST_ROLLS_REMEMBERED = 300_000;
const LONGEST_PLAY_REMEMBERED = 4;

/**
 * A kind of piece on a ruleset that it is known to be able to finish. All games on the ruleset share it, so it has no
 * square: a game's state says who stands where. It holds no rule either, and only remembers answers.
 */
export class PieceRules {
  readonly ruleset: Ruleset;
  readonly kind: PieceKind;
  /** A turn's first roll always plays the same way from the same square. So it is worked out only once. */
  readonly #firstRolls: (readonly MoveOption[] | undefined)[];
  readonly #rollsPerSquare: number;
  readonly #derived = new Map<unknown, unknown>();

  static on(ruleset: Ruleset, kind: PieceKind): PieceRules {
    const known = ruleset.knownPieces.get(kind);
    if (known) return known;
    refuseIfFaulty(ruleset, kind);
    refuseIfUnwinnable(ruleset, kind);
    const piece = new PieceRules(ruleset, kind);
    ruleset.knownPieces.set(kind, piece);
    return piece;
  }

  private constructor(ruleset: Ruleset, kind: PieceKind) {
    this.ruleset = ruleset;
    this.kind = kind;
    this.#rollsPerSquare = ruleset.dice.count * ruleset.dice.sides * 2;
    const rolls = ruleset.board.size * this.#rollsPerSquare;
    this.#firstRolls = new Array(Math.min(rolls, MOST_ROLLS_REMEMBERED)).fill(undefined);
  }

  moveOptionsOf(turn: Turn, roll: Roll): readonly MoveOption[] {
    const key = turn.square * this.#rollsPerSquare + (roll.total - 1) * 2 + (roll.bonus ? 1 : 0);
    if (turn.rolls > 0 || key >= this.#firstRolls.length) return moveOptionsOf(this.ruleset, this.kind, turn, roll);
    const known = this.#firstRolls[key];
    if (known) return known;
    const plays = moveOptionsOf(this.ruleset, this.kind, turn, roll);
    if (plays.every(({ hops }) => hops.length <= LONGEST_PLAY_REMEMBERED)) this.#firstRolls[key] = plays;
    return plays;
  }

  /** Works something out from this piece once, and keeps it for as long as the piece is kept. */
  derived<Value>(derive: (piece: PieceRules) => Value): Value {
    if (!this.#derived.has(derive)) this.#derived.set(derive, derive(this));
    return this.#derived.get(derive) as Value;
  }
}
