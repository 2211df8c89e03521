import type { BoardData } from "../../engine/data/board-data.js";

/** Four squares across, so that each is large on a phone. docs/web.md has its odds. */
export const LITTLE_BOARD: BoardData = {
  size: 16,
  columns: 4,
  jumps: [
    { from: 2, to: 8 },
    { from: 5, to: 11 },
    { from: 10, to: 6 },
    { from: 14, to: 12 },
  ],
  rules: { dice: "1d3", finish: "reach" },
};
