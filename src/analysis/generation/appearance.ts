// What makes a board pleasant to look at and easy to follow. Jumps are taken as straight lines between cell centres.

import type { Cell, Grid } from "../../engine/board/grid.js";
import type { Jump } from "../../engine/data/board-data.js";

// The cost of each thing that spoils a board's appearance.
const CROSSING = 1.5;
/** A jump that passes over the end of another hides whose end it is. */
const PASSING_OVER_AN_END = 1;
const CROWDING = 1;
const OUT_OF_PLACE = 0.5;
const ONE_ROW_HIGH = 0.3;

export class BoardAppearance {
  readonly #grid: Grid;
  readonly #cells: readonly Cell[];

  constructor(grid: Grid) {
    this.#grid = grid;
    this.#cells = Array.from({ length: grid.size + 1 }, (_, square) => grid.cellOf(square));
  }

  /** Whether a jump between these squares ends in another row, is worth taking, and is steep enough to draw. */
  canJoin(one: number, other: number): boolean {
    const a = this.#cells[one]!;
    const b = this.#cells[other]!;
    const rows = Math.abs(a.row - b.row);
    return rows > 0 && Math.abs(one - other) > 2 && Math.abs(a.column - b.column) <= 2 * rows + 1;
  }

  /**
   * How bad a jump looks among the others, from 0 up. `idealPlace` is how far along the track it should lie, from 0 to 1:
   * giving each jump its own spreads them over the board.
   */
  visualCost({ from, to }: Jump, idealPlace: number, others: readonly Jump[]): number {
    const { size, rows } = this.#grid;
    const a = this.#cells[from]!;
    const b = this.#cells[to]!;
    const height = Math.abs(a.row - b.row);
    // The share of the board, in cells, that is each jump's own.
    const room = size / (others.length + 1);
    let cost =
      OUT_OF_PLACE * (((from + to) / 2 / size - idealPlace) * 4) ** 2 + (height === 1 && rows > 4 ? ONE_ROW_HIGH : 0);
    for (const other of others) {
      const c = this.#cells[other.from]!;
      const d = this.#cells[other.to]!;
      if (cross(a, b, c, d)) cost += CROSSING;
      if (passesOver(a, b, c) || passesOver(a, b, d) || passesOver(c, d, a) || passesOver(c, d, b))
        cost += PASSING_OVER_AN_END;
      const apart = ((a.row + b.row - c.row - d.row) ** 2 + (a.column + b.column - c.column - d.column) ** 2) / 4;
      cost += CROWDING * Math.max(0, 1 - apart / room);
    }
    return cost;
  }

  /** How far a jump's ends have moved, in cells. */
  cellsMoved(jump: Jump, original: Jump): number {
    const apart = (one: number, other: number): number => {
      const a = this.#cells[one]!;
      const b = this.#cells[other]!;
      return Math.hypot(a.row - b.row, a.column - b.column);
    };
    return apart(jump.from, original.from) + apart(jump.to, original.to);
  }
}

/** Positive if `point` is to the left of the line from a to b. It is that distance times the line's length. */
function side(a: Cell, b: Cell, point: Cell): number {
  return (b.column - a.column) * (point.row - a.row) - (b.row - a.row) * (point.column - a.column);
}

function cross(a: Cell, b: Cell, c: Cell, d: Cell): boolean {
  return side(a, b, c) * side(a, b, d) <= 0 && side(c, d, a) * side(c, d, b) < 0;
}

/** Whether the line from a to b passes within half a cell of a point. */
function passesOver(a: Cell, b: Cell, point: Cell): boolean {
  const length = (b.row - a.row) ** 2 + (b.column - a.column) ** 2;
  const along = (point.row - a.row) * (b.row - a.row) + (point.column - a.column) * (b.column - a.column);
  return along > 0 && along < length && side(a, b, point) ** 2 <= length / 4;
}
