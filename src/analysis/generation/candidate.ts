import { Grid } from "../../engine/board/grid.js";
import { type BoardData, type Jump, jumpKind } from "../../engine/data/board-data.js";
import type { Random } from "../common/random.js";
import { BoardAppearance } from "./appearance.js";

/** A jump that a search may move. It stays a snake or a ladder. */
export interface MovableJump {
  jump: Jump;
  /** How far along the track it should lie, from 0 to 1. */
  readonly idealPlace: number;
  /** Where a designer had put it. */
  readonly original?: Jump;
}

/** Where a new jump is wanted. */
interface Placement extends Pick<MovableJump, "idealPlace"> {
  /** The squares that it should span, roughly. */
  readonly length: number;
  /** The square on which it must start. */
  readonly start?: number | undefined;
}

/** The cost of moving a designer's jump at all, and of each cell that its ends move. */
const COST_OF_MOVING = 0.5;
const COST_PER_CELL_MOVED = 0.4;
const PLACES_TRIED = 40;

/** The board that a search is working on: a fixed base, and the jumps that it may move. */
export class CandidateBoard {
  readonly movableJumps: MovableJump[];
  readonly appearance: BoardAppearance;
  /** Holds the pinned jumps and the special squares. */
  readonly #base: BoardData;
  readonly #grid: Grid;

  constructor(base: BoardData, movableJumps: MovableJump[] = []) {
    this.#base = base;
    this.movableJumps = movableJumps;
    this.#grid = new Grid(base.size, base.columns);
    this.appearance = new BoardAppearance(this.#grid);
  }

  get size(): number {
    return this.#base.size;
  }

  /** All the jumps, pinned ones included, except these. */
  jumpsExcept(...removed: readonly MovableJump[]): Jump[] {
    return [
      ...this.#base.jumps,
      ...this.movableJumps.filter((movable) => !removed.includes(movable)).map(({ jump }) => jump),
    ];
  }

  boardWith(jumps: readonly Jump[]): BoardData {
    return { ...this.#base, jumps };
  }

  /** The squares that a jump may use beside these. The first and the last are left alone. */
  freeSquares(jumps: readonly Jump[]): number[] {
    const { size, squares = [] } = this.#base;
    const isUsed = new Uint8Array(size + 1);
    for (const { from, to } of jumps) isUsed[from] = isUsed[to] = 1;
    for (const { at } of squares) isUsed[at] = 1;
    const free: number[] = [];
    for (let square = 2; square < size; square++) if (isUsed[square] === 0) free.push(square);
    return free;
  }

  /** How bad a place is for a jump: how it looks there, and how far that is from where a designer put it. */
  placeCost(jump: Jump, { idealPlace, original }: Omit<MovableJump, "jump">, others: readonly Jump[]): number {
    const moved = original ? this.appearance.cellsMoved(jump, original) : 0;
    return (
      this.appearance.visualCost(jump, idealPlace, others) +
      (moved > 0 ? COST_OF_MOVING + COST_PER_CELL_MOVED * moved : 0)
    );
  }

  /** Adds a jump in the best of some random places. Returns false if there is no room for it. */
  add(kind: "snake" | "ladder", { idealPlace, length, start }: Placement, random: Random): boolean {
    const others = this.jumpsExcept();
    const free = this.freeSquares(others);
    const { size, columns } = this.#grid;
    const nearIdeal = free.filter((square) => Math.abs(square - idealPlace * size) < 3 * columns + length / 2);
    const near = nearIdeal.length > 2 * columns ? nearIdeal : free;
    let best: { jump: Jump; cost: number } | undefined;
    for (let tried = 0, misses = 0; tried < PLACES_TRIED && misses < 20 * PLACES_TRIED && free.length > 1; ) {
      const from = start ?? random.pick(near);
      const to = random.pick(near);
      const jump = { from, to };
      if (jumpKind(jump) !== kind || !this.appearance.canJoin(from, to)) {
        misses++;
        continue;
      }
      tried++;
      const cost = this.placeCost(jump, { idealPlace }, others) + (4 * Math.abs(Math.abs(from - to) - length)) / size;
      if (!best || cost < best.cost) best = { jump, cost };
    }
    if (best) this.movableJumps.push({ jump: best.jump, idealPlace });
    return best !== undefined;
  }
}
