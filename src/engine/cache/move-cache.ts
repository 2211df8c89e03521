import { isWhole } from "../common/unchecked.js";
import type { Roll } from "../dice/roll.js";
import { readThrow, type Throw } from "../dice/throw.js";
import type { restAfter } from "../turn/landing.js";
import { type MoveOption, moveOptionsOf } from "../turn/move-option.js";
import type { PieceRules, Ruleset } from "../turn/ruleset.js";
import type { Lookups } from "../turn/step.js";
import type { Turn } from "../turn/turn.js";
import { cachedRests } from "./cached-results.js";

// Together these bound a cache's memory, whatever the board and the dice.
const MOST_ENTRIES = 300_000;
const MOST_HOPS_IN_AN_OPTION = 4;

/** Remembers what `step` looks up, for one kind of piece on one ruleset. */
export class MoveCache implements Lookups {
  /** By face, and only for a single die, which has so few throws. */
  readonly #throws: (Throw | undefined)[];
  /** By square and roll, and only for a turn's first roll with no wrong answer, which depends on nothing else. */
  readonly #options: (MoveOption | MoveOption[] | undefined)[];
  readonly #entriesPerSquare: number;
  readonly #findRest: typeof restAfter;

  constructor(ruleset: Ruleset) {
    const { board, dice } = ruleset;
    this.#findRest = cachedRests(ruleset);
    this.#throws = new Array(dice.sides + 1).fill(undefined);
    // Each total has two entries: as a bonus roll, and not.
    this.#entriesPerSquare = dice.count * dice.sides * 2;
    this.#options = new Array(Math.min(board.size * this.#entriesPerSquare, MOST_ENTRIES)).fill(undefined);
  }

  readThrow(ruleset: Ruleset, faces: unknown): Throw {
    const face: unknown = Array.isArray(faces) && faces.length === 1 ? faces[0] : faces;
    if (ruleset.dice.count > 1 || !isWhole(face, 1, ruleset.dice.sides)) return readThrow(ruleset, faces);
    this.#throws[face] ??= readThrow(ruleset, face);
    return this.#throws[face];
  }

  moveOptionsOf(piece: PieceRules, turn: Turn, roll: Roll, right = true): readonly MoveOption[] {
    const key = turn.square * this.#entriesPerSquare + (roll.total - 1) * 2 + (roll.bonus ? 1 : 0);
    if (turn.rolls > 0 || !right || key >= this.#options.length)
      return moveOptionsOf(piece, turn, roll, right, this.#findRest);
    const known = this.#options[key];
    if (known) return Array.isArray(known) ? known : [known];
    const options = moveOptionsOf(piece, turn, roll, right, this.#findRest);
    if (options.some(({ hops }) => hops.length > MOST_HOPS_IN_AN_OPTION)) return options;
    // A lone option is kept without its list. On a large board, each object on the way to it is a fetch from slow memory.
    this.#options[key] = options.length === 1 ? options[0] : [...options];
    return options;
  }
}
