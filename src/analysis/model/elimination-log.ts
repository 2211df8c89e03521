import { analysisLimits, tooCostly } from "../common/limits.js";

const BYTES_PER_STEP = 16;

/**
 * The record of an elimination: cost[into] += factor × cost[from], or, where the two are one node, cost[into] *= factor.
 * There can be millions, so they are kept in one buffer, off the heap.
 */
export class Steps {
  length = 0;
  factor: Float64Array;
  into: Int32Array;
  from: Int32Array;

  constructor(capacity: number) {
    [this.factor, this.into, this.from] = columnsFor(capacity);
  }

  get bytes(): number {
    return BYTES_PER_STEP * this.length;
  }

  add(into: number, from: number, factor: number): void {
    if (this.length === this.factor.length) this.#grow();
    this.into[this.length] = into;
    this.from[this.length] = from;
    this.factor[this.length++] = factor;
  }

  #grow(): void {
    if (this.length >= analysisLimits.maxSolveSteps) throw tooCostly("solving it needs too much memory");
    const old = [this.factor, this.into, this.from];
    const grown = columnsFor(2 * this.length + 1);
    for (const [index, column] of grown.entries()) column.set(old[index]!);
    [this.factor, this.into, this.from] = grown;
  }
}

function columnsFor(wanted: number): [Float64Array, Int32Array, Int32Array] {
  const capacity = Math.min(wanted, analysisLimits.maxSolveSteps);
  const buffer = new ArrayBuffer(BYTES_PER_STEP * capacity);
  return [
    new Float64Array(buffer, 0, capacity),
    new Int32Array(buffer, 8 * capacity, capacity),
    new Int32Array(buffer, 12 * capacity, capacity),
  ];
}
