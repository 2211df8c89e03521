// Writing a list on the squares, where it may be shorter or longer than the board.

import { Grid } from "../../../engine/board/grid.js";
import { limits } from "../../../engine/common/limits.js";
import { isWhole } from "../../../engine/common/unchecked.js";
import type { Design } from "../../boards/design.js";
import { withLabels } from "../model/labels.js";

/** Write the list once, as far as it or the board goes; repeat it to the last square; or give the board its length. */
export type Fit = "once" | "repeat" | "resize";

export interface PlacedList {
  readonly items: readonly string[];
  /** The square of the first item. */
  readonly first: number;
}

export function lastSquareOf({ items, first }: PlacedList): number {
  return first + items.length - 1;
}

/** The ways to write this list, with the likeliest first. That one leaves out no item, if any way can hold them all. */
export function fitsFor(design: Design, list: PlacedList): [Fit, ...Fit[]] {
  const last = lastSquareOf(list);
  const canResize = isWhole(last, limits.minSquares, limits.maxSquares);
  if (last === design.size) return ["once"];
  if (last > design.size) return canResize ? ["resize", "once"] : ["once"];
  const isForWholeBoard = design.labels === undefined && list.first === 1 && list.items.length > 1;
  const fits: [Fit, Fit] = isForWholeBoard ? ["repeat", "once"] : ["once", "repeat"];
  return canResize ? [...fits, "resize"] : fits;
}

/** Whether the board's jumps and special squares would all be allowed at this size. */
export function layoutFits({ jumps, squares }: Design, size: number): boolean {
  return jumps.every(({ from, to }) => from < size && to <= size) && squares.every(({ at }) => at < size);
}

/** If the layout does not fit the new size, the result has no jumps or special squares. */
export function filled(design: Design, list: PlacedList, fit: Fit): Design {
  const board = fit === "resize" ? withSize(design, lastSquareOf(list)) : design;
  const { items, first } = list;
  const room = board.size - first + 1;
  const length = fit === "repeat" ? room : Math.min(room, items.length);
  const labels = Array.from({ length }, (_, index) => ({ at: first + index, text: items[index % items.length] ?? "" }));
  return withLabels(board, labels);
}

/** How many labels were on the board before, and have given way to other words. */
export function countReplaced(before: Design, after: Design): number {
  const written = new Map(after.labels?.map(({ at, text }) => [at, text]));
  return before.labels?.filter(({ at, text }) => written.get(at) !== text).length ?? 0;
}

function withSize({ keepsColumns, ...design }: Design, size: number): Design {
  const board = { ...design, size, columns: new Grid(size).columns };
  return layoutFits(design, size) ? board : { ...board, jumps: [], squares: [] };
}
