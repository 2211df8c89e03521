import type { Roll } from "../dice/roll.js";
import { type MoveOption, moveOptionsOf } from "../turn/move-option.js";
import type { PieceRules } from "../turn/ruleset.js";
import type { Turn } from "../turn/turn.js";

// Together these bound a cache's memory, whatever the board and the dice.
const MOST_ENTRIES = 300_000;
const MOST_HOPS_IN_AN_OPTION = 4;

/** Remembers `moveOptionsOf` for the first roll of a turn, which depends only on the square and the roll. */
export class MoveCache {
  readonly #piece: PieceRules;
  readonly #entriesPerSquare: number;
  readonly #entries: (readonly MoveOption[] | undefined)[];

  constructor(piece: PieceRules) {
    const { board, dice } = piece.ruleset;
    this.#piece = piece;
    // Each total has two entries: as a bonus roll, and not.
    this.#entriesPerSquare = dice.count * dice.sides * 2;
    this.#entries = new Array(Math.min(board.size * this.#entriesPerSquare, MOST_ENTRIES)).fill(undefined);
  }

  optionsOf(turn: Turn, roll: Roll): readonly MoveOption[] {
    const key = turn.square * this.#entriesPerSquare + (roll.total - 1) * 2 + (roll.bonus ? 1 : 0);
    if (turn.rolls > 0 || key >= this.#entries.length) return moveOptionsOf(this.#piece, turn, roll);
    const known = this.#entries[key];
    if (known) return known;
    const options = moveOptionsOf(this.#piece, turn, roll);
    if (options.every(({ hops }) => hops.length <= MOST_HOPS_IN_AN_OPTION)) this.#entries[key] = options;
    return options;
  }
}
