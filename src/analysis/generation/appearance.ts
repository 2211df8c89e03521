// What makes a board pleasant to look at and easy to follow. Jumps are taken as straight lines between cell centres.

import type { Jump } from "../../engine/board/board-data.js";
import type { Cell, Grid } from "../../engine/board/grid.js";

const CROSSING = 1.5;
/** For passing over the end of another jump, which hides whose end it is. */
const GRAZE = 1;
const CROWDING = 1;
const ASTRAY = 0.5;
const STUBBY = 0.3;

export class Looks {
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
   * How badly a jump sits among the others, from 0 up. `home` is how far along the track it belongs, from 0 to 1:
   * giving each jump its own spreads them over the board.
   */
  flaws({ from, to }: Jump, home: number, others: readonly Jump[]): number {
    const { size, rows } = this.#grid;
    const a = this.#cells[from]!;
    const b = this.#cells[to]!;
    const height = Math.abs(a.row - b.row);
    // The share of the board, in cells, that is each jump's own.
    const room = size / (others.length + 1);
    let flaws = ASTRAY * (((from + to) / 2 / size - home) * 4) ** 2 + (height === 1 && rows > 4 ? STUBBY : 0);
    for (const other of others) {
      const c = this.#cells[other.from]!;
      const d = this.#cells[other.to]!;
      if (cross(a, b, c, d)) flaws += CROSSING;
      if (grazes(a, b, c) || grazes(a, b, d) || grazes(c, d, a) || grazes(c, d, b)) flaws += GRAZE;
      const apart = ((a.row + b.row - c.row - d.row) ** 2 + (a.column + b.column - c.column - d.column) ** 2) / 4;
      flaws += CROWDING * Math.max(0, 1 - apart / room);
    }
    return flaws;
  }

  /** How far a jump's ends have moved, in cells. */
  shift(jump: Jump, original: Jump): number {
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
function grazes(a: Cell, b: Cell, point: Cell): boolean {
  const length = (b.row - a.row) ** 2 + (b.column - a.column) ** 2;
  const along = (point.row - a.row) * (b.row - a.row) + (point.column - a.column) * (b.column - a.column);
  return along > 0 && along < length && side(a, b, point) ** 2 <= length / 4;
}
