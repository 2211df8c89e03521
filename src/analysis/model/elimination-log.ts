import { LaddersError } from "../../engine/common/errors.js";
import { analysisLimits } from "../common/limits.js";
import { messages } from "../common/messages.js";

const BYTES_PER_STEP = 16;

/**
 * The steps of an elimination, kept so that they can be replayed on any costs. A step is
 * cost[into] += factor × cost[from] or, where the two are one node, cost[into] *= factor.
 * There can be millions, so they are kept in one buffer, off the heap.
 */
export class EliminationLog {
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
    if (this.length >= analysisLimits.maxSolveSteps) throw new LaddersError("limit", messages.tooMuchMemory());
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
