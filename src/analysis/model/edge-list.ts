import { LaddersError } from "../../engine/common/errors.js";
import { analysisLimits } from "../common/limits.js";
import { messages } from "../common/messages.js";

/** Four columns of whole numbers in one buffer, which grows as needed. */
export class EdgeList {
  length = 0;
  to: Int32Array;
  outcome: Int32Array;
  target: Int32Array;
  turns: Int32Array;

  constructor(capacity: number) {
    [this.to, this.outcome, this.target, this.turns] = columnsFor(capacity);
  }

  add(to: number, outcome: number, target: number, turns: number): void {
    if (this.length === this.to.length) this.#grow();
    this.to[this.length] = to;
    this.outcome[this.length] = outcome;
    this.target[this.length] = target;
    this.turns[this.length++] = turns;
  }

  #grow(): void {
    const old = [this.to, this.outcome, this.target, this.turns];
    const grown = columnsFor(Math.max(this.length + 1, Math.min(2 * this.length, analysisLimits.maxEdges)));
    for (const [index, column] of grown.entries()) column.set(old[index]!);
    [this.to, this.outcome, this.target, this.turns] = grown;
  }
}

function columnsFor(capacity: number): [Int32Array, Int32Array, Int32Array, Int32Array] {
  if (capacity > analysisLimits.maxEdges)
    throw new LaddersError("limit", messages.tooManyMoves({ most: analysisLimits.maxEdges }));
  const buffer = new ArrayBuffer(16 * capacity);
  const column = (index: number): Int32Array => new Int32Array(buffer, 4 * capacity * index, capacity);
  return [column(0), column(1), column(2), column(3)];
}
