import { LaddersError } from "../../engine/common/errors.js";
import { analysisLimits } from "../common/limits.js";
import { messages } from "../common/messages.js";

export const FINISH_COLUMN = 0;

/**
 * A sparse matrix: one equation for each node, stored as a short list of weights by rising column.
 * A new equation is added up in a dense scratch row, and then stored.
 * Nearly all the time spent on a large board is spent in these few loops.
 */
export class Equations {
  /** The multiplications done so far. */
  work = 0;
  /** The columns outside which the scratch row is empty. */
  lowest: number;
  highest = -1;

  readonly #scratch: Float64Array;
  readonly #begin: number[];
  readonly #end: number[];
  #columns: Int32Array;
  #weights: Float64Array;
  #entries = 0;

  constructor(nodes: number, columns: number) {
    this.lowest = columns;
    this.#scratch = new Float64Array(columns);
    this.#begin = new Array(nodes).fill(0);
    this.#end = new Array(nodes).fill(0);
    const capacity = nodes * Math.min(columns, 8);
    this.#columns = new Int32Array(capacity);
    this.#weights = new Float64Array(capacity);
  }

  get bytes(): number {
    return this.#entries * (this.#columns.BYTES_PER_ELEMENT + this.#weights.BYTES_PER_ELEMENT);
  }

  /** The highest column in a node's equation. */
  highestIn(node: number): number {
    return this.#end[node]! > this.#begin[node]! ? this.#columns[this.#end[node]! - 1]! : -1;
  }

  add(column: number, weight: number): void {
    this.#scratch[column]! += weight;
    if (column < this.lowest) this.lowest = column;
    if (column > this.highest) this.highest = column;
  }

  /** Adds `factor` times a node's equation to the scratch row. */
  addEquation(node: number, factor: number): void {
    const scratch = this.#scratch;
    const columns = this.#columns;
    const weights = this.#weights;
    const end = this.#end[node]!;
    let entry = this.#begin[node]!;
    if (entry === end) return;
    this.work += end - entry;
    // The finish is in nearly every equation. Counting it would stretch each one's range to the bottom of the board.
    if (columns[entry] === FINISH_COLUMN) scratch[FINISH_COLUMN]! += factor * weights[entry++]!;
    if (entry === end) return;
    this.lowest = Math.min(this.lowest, columns[entry]!);
    this.highest = Math.max(this.highest, columns[end - 1]!);
    for (; entry + 3 < end; entry += 4) {
      scratch[columns[entry]!]! += factor * weights[entry]!;
      scratch[columns[entry + 1]!]! += factor * weights[entry + 1]!;
      scratch[columns[entry + 2]!]! += factor * weights[entry + 2]!;
      scratch[columns[entry + 3]!]! += factor * weights[entry + 3]!;
    }
    for (; entry < end; entry++) scratch[columns[entry]!]! += factor * weights[entry]!;
  }

  /** Removes a column's weight from the scratch row, and returns it. */
  take(column: number): number {
    const weight = this.#scratch[column]!;
    this.#scratch[column] = 0;
    return weight;
  }

  /** Stores the scratch row as a node's equation, and clears it. */
  store(node: number): void {
    const scratch = this.#scratch;
    const { highest } = this;
    const lowest = Math.max(this.lowest, FINISH_COLUMN + 1);
    if (this.#entries + 1 + Math.max(0, highest + 1 - lowest) > this.#columns.length) this.#grow();
    const columns = this.#columns;
    const weights = this.#weights;
    let entry = this.#entries;
    this.#begin[node] = entry;
    if (scratch[FINISH_COLUMN] !== 0) {
      columns[entry] = FINISH_COLUMN;
      weights[entry++] = this.take(FINISH_COLUMN);
    }
    for (let column = lowest; column <= highest; column++) {
      const weight = scratch[column]!;
      if (weight === 0) continue;
      scratch[column] = 0;
      columns[entry] = column;
      weights[entry++] = weight;
    }
    this.#end[node] = entry;
    this.#entries = entry;
    this.work += Math.max(1, highest - lowest);
    if (this.work > analysisLimits.maxSolveWork) throw new LaddersError("limit", messages.movesTooEntangled());
    this.lowest = scratch.length;
    this.highest = -1;
  }

  /** Scales a node's equation so that its weights add up to 1. Returns what they added up to before. */
  normalise(node: number): number {
    const weights = this.#weights;
    const end = this.#end[node]!;
    let sum = 0;
    for (let entry = this.#begin[node]!; entry < end; entry++) sum += weights[entry]!;
    for (let entry = this.#begin[node]!; entry < end; entry++) weights[entry]! /= sum;
    return sum;
  }

  /** The sum of a node's weights, each times the value of its column. */
  weigh(node: number, values: Float64Array): number {
    const columns = this.#columns;
    const weights = this.#weights;
    const end = this.#end[node]!;
    let sum = 0;
    for (let entry = this.#begin[node]!; entry < end; entry++) sum += weights[entry]! * values[columns[entry]!]!;
    return sum;
  }

  #grow(): void {
    if (this.#columns.length >= analysisLimits.maxSolveEntries)
      throw new LaddersError("limit", messages.tooMuchMemory());
    const capacity = Math.min(3 * this.#columns.length, analysisLimits.maxSolveEntries + this.#scratch.length);
    const columns = new Int32Array(capacity);
    const weights = new Float64Array(capacity);
    columns.set(this.#columns);
    weights.set(this.#weights);
    this.#columns = columns;
    this.#weights = weights;
  }
}
