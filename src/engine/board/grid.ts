/** A place on the grid. Row 0 is the bottom row, and column 0 the left one. */
export interface Cell {
  readonly row: number;
  readonly column: number;
}

/** A displacement on the grid: so many rows up, and so many columns to the right. */
export type Offset = readonly [rows: number, columns: number];

/** Squares in zigzag rows, from square 1 at the bottom left. The top row may be partial. */
export class Grid {
  readonly size: number;
  readonly columns: number;

  constructor(size: number, columns: number = Math.ceil(Math.sqrt(size))) {
    this.size = size;
    this.columns = columns;
  }

  get rows(): number {
    return Math.ceil(this.size / this.columns);
  }

  cellOf(square: number): Cell {
    const row = Math.floor((square - 1) / this.columns);
    return { row, column: this.#zigzag(row, (square - 1) % this.columns) };
  }

  /** The square in a cell, if the board has one there. */
  squareAt({ row, column }: Cell): number | undefined {
    if (row < 0 || column < 0 || column >= this.columns) return undefined;
    const square = row * this.columns + this.#zigzag(row, column) + 1;
    return square <= this.size ? square : undefined;
  }

  /** The squares at these offsets from a square, leaving out what falls off the board. */
  squaresAround(square: number, offsets: readonly Offset[]): number[] {
    const { row, column } = this.cellOf(square);
    return offsets
      .map(([rows, columns]) => this.squareAt({ row: row + rows, column: column + columns }))
      .filter((found) => found !== undefined);
  }

  /** Turns a place along a row into its column, and back. */
  #zigzag(row: number, place: number): number {
    return row % 2 === 0 ? place : this.columns - 1 - place;
  }
}
