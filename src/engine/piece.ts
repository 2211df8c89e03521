import type { Course } from "./course.js";
import type { Roll } from "./dice/roll.js";
import { frozenList } from "./frozen.js";
import { land } from "./landing.js";
import type { Blocked, Hop } from "./move.js";
import type { PieceKind } from "./pieces/piece-kind.js";
import { hopsTo, whyBlocked } from "./targets.js";
import { type Outcome, outcomesOf, type Turn } from "./turn.js";
import { refuseIfUnwinnable } from "./winnable.js";

/** An outcome, with the story of how it comes about. */
export interface Play extends Outcome {
  /** Where the piece comes to rest. */
  readonly to: number;
  readonly hops: readonly Hop[];
  readonly blocked: Blocked | null;
}

// Together these bound a piece's memory, whatever the board and the dice.
const MOST_ROLLS_REMEMBERED = 300_000;
const LONGEST_PLAY_REMEMBERED = 4;

/** A kind of piece on a course that it is known to be able to finish. All games on the course share it. */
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

  /** The ways in which this roll can be played: one, or one for each target that the player may choose. */
  playsOf(turn: Turn, roll: Roll): readonly Play[] {
    const key = turn.square * this.#rollsPerSquare + (roll.total - 1) * 2 + (roll.bonus ? 1 : 0);
    if (turn.rolls > 0 || key >= this.#firstRolls.length) return this.#workOut(turn, roll);
    const known = this.#firstRolls[key];
    if (known) return known;
    const plays = this.#workOut(turn, roll);
    if (plays.every(({ hops }) => hops.length <= LONGEST_PLAY_REMEMBERED)) this.#firstRolls[key] = plays;
    return plays;
  }

  /** Works something out from this piece once, and keeps it for as long as the piece is kept. */
  derived<Value>(derive: (piece: Piece) => Value): Value {
    if (!this.#derived.has(derive)) this.#derived.set(derive, derive(this));
    return this.#derived.get(derive) as Value;
  }

  #workOut(turn: Turn, roll: Roll): Play[] {
    const { course, kind } = this;
    return outcomesOf(course, kind, turn, roll).map((outcome) => told(course, turn.square, roll.total, outcome));
  }
}

function told(course: Course, from: number, total: number, { target, turn, next, penalised }: Outcome): Play {
  const to = turn.square;
  let hops: Hop[] = penalised ? [{ type: "penalty", from, to }] : [];
  if (target !== null) {
    hops = hopsTo(course, from, total, target);
    land(course, target, total, hops);
  }
  const blocked = hops.length === 0 ? whyBlocked(course, from, total) : null;
  return { target, turn, next, penalised, to, hops: frozenList(hops), blocked };
}
