import type { Course } from "./course.js";
import type { Roll } from "./dice/roll.js";
import { refuseIfFaulty } from "./pieces/check.js";
import type { PieceKind } from "./pieces/piece-kind.js";
import { type Play, playsOf } from "./play.js";
import type { Turn } from "./turn.js";
import { refuseIfUnwinnable } from "./winnable.js";

// Together these bound a piece's memory, whatever the board and the dice.
const MOST_ROLLS_REMEMBERED = 300_000;
const LONGEST_PLAY_REMEMBERED = 4;

/**
 * A kind of piece on a course that it is known to be able to finish. All games on the course share it, so it has no
 * square: a game's state says who stands where. It holds no rule either, and only remembers answers.
 */
export class Piece {
  readonly course: Course;
  readonly kind: PieceKind;
  /** A turn's first roll always plays the same way from the same square. So it is worked out only once. */
  readonly #firstRolls: (readonly Play[] | undefined)[];
  readonly #rollsPerSquare: number;
  readonly #derived = new Map<unknown, unknown>();

  static on(course: Course, kind: PieceKind): Piece {
    const known = course.knownPieces.get(kind);
    if (known) return known;
    refuseIfFaulty(course, kind);
    refuseIfUnwinnable(course, kind);
    const piece = new Piece(course, kind);
    course.knownPieces.set(kind, piece);
    return piece;
  }

  private constructor(course: Course, kind: PieceKind) {
    this.course = course;
    this.kind = kind;
    this.#rollsPerSquare = course.dice.count * course.dice.sides * 2;
    const rolls = course.board.size * this.#rollsPerSquare;
    this.#firstRolls = new Array(Math.min(rolls, MOST_ROLLS_REMEMBERED)).fill(undefined);
  }

  playsOf(turn: Turn, roll: Roll): readonly Play[] {
    const key = turn.square * this.#rollsPerSquare + (roll.total - 1) * 2 + (roll.bonus ? 1 : 0);
    if (turn.rolls > 0 || key >= this.#firstRolls.length) return playsOf(this.course, this.kind, turn, roll);
    const known = this.#firstRolls[key];
    if (known) return known;
    const plays = playsOf(this.course, this.kind, turn, roll);
    if (plays.every(({ hops }) => hops.length <= LONGEST_PLAY_REMEMBERED)) this.#firstRolls[key] = plays;
    return plays;
  }

  /** Works something out from this piece once, and keeps it for as long as the piece is kept. */
  derived<Value>(derive: (piece: Piece) => Value): Value {
    if (!this.#derived.has(derive)) this.#derived.set(derive, derive(this));
    return this.#derived.get(derive) as Value;
  }
}
