import { type BoardData, type Jump, jumpKind } from "../../engine/board/board-data.js";
import { Grid } from "../../engine/board/grid.js";
import type { Random } from "../common/random.js";
import { Looks } from "./appearance.js";

/** A jump that a search may move. It stays a snake or a ladder. */
export interface Slot {
  jump: Jump;
  /** How far along the track it belongs, from 0 to 1. */
  readonly home: number;
  /** Where a designer had put it. */
  readonly original?: Jump;
}

/** Where a new jump is wanted. */
interface Placement extends Pick<Slot, "home"> {
  /** The squares that it should span, roughly. */
  readonly length: number;
  /** The square on which it must start. */
  readonly start?: number | undefined;
}

/** The cost of moving a designer's jump at all, and of each cell that its ends move. */
const DISTURBANCE = 0.5;
const SHIFT = 0.4;
const PLACES_TRIED = 40;

/** A board in the making: a fixed outline, and jumps that are still on the move. */
export class Layout {
  readonly slots: Slot[];
  readonly looks: Looks;
  /** Holds the pinned jumps and the special squares. */
  readonly #outline: BoardData;
  readonly #grid: Grid;

  constructor(outline: BoardData, slots: Slot[] = []) {
    this.#outline = outline;
    this.slots = slots;
    this.#grid = new Grid(outline.size, outline.columns);
    this.looks = new Looks(this.#grid);
  }

  get size(): number {
    return this.#outline.size;
  }

  /** The jumps, but for those in these slots. */
  jumpsBut(...lifted: readonly Slot[]): Jump[] {
    return [...this.#outline.jumps, ...this.slots.filter((slot) => !lifted.includes(slot)).map(({ jump }) => jump)];
  }

  boardWith(jumps: readonly Jump[]): BoardData {
    return { ...this.#outline, jumps };
  }

  /** The squares that a jump may use beside these. The first and the last are left alone. */
  freeSquares(jumps: readonly Jump[]): number[] {
    const { size, squares = [] } = this.#outline;
    const isUsed = new Uint8Array(size + 1);
    for (const { from, to } of jumps) isUsed[from] = isUsed[to] = 1;
    for (const { at } of squares) isUsed[at] = 1;
    const free: number[] = [];
    for (let square = 2; square < size; square++) if (isUsed[square] === 0) free.push(square);
    return free;
  }

  flaws(jump: Jump, { home, original }: Omit<Slot, "jump">, others: readonly Jump[]): number {
    const shift = original ? this.looks.shift(jump, original) : 0;
    return this.looks.flaws(jump, home, others) + (shift > 0 ? DISTURBANCE + SHIFT * shift : 0);
  }

  /** Adds a jump in the best of some random places. Returns false if there is no room for it. */
  add(kind: "snake" | "ladder", { home, length, start }: Placement, random: Random): boolean {
    const others = this.jumpsBut();
    const free = this.freeSquares(others);
    const { size, columns } = this.#grid;
    const nearHome = free.filter((square) => Math.abs(square - home * size) < 3 * columns + length / 2);
    const near = nearHome.length > 2 * columns ? nearHome : free;
    let best: { jump: Jump; flaws: number } | undefined;
    for (let tried = 0, misses = 0; tried < PLACES_TRIED && misses < 20 * PLACES_TRIED && free.length > 1; ) {
      const from = start ?? random.pick(near);
      const to = random.pick(near);
      const jump = { from, to };
      if (jumpKind(jump) !== kind || !this.looks.canJoin(from, to)) {
        misses++;
        continue;
      }
      tried++;
      const flaws = this.flaws(jump, { home }, others) + (4 * Math.abs(Math.abs(from - to) - length)) / size;
      if (!best || flaws < best.flaws) best = { jump, flaws };
    }
    if (best) this.slots.push({ jump: best.jump, home });
    return best !== undefined;
  }
}
