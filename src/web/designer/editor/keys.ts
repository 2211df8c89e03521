import { Grid, type Offset } from "../../../engine/board/grid.js";
import type { Design } from "../../boards/design.js";

const ARROWS: Readonly<Record<string, Offset>> = {
  ArrowUp: [1, 0],
  ArrowDown: [-1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Where a key takes the cursor, or undefined if it is not one that moves it. */
export function squareAfterKey(key: string, cursor: number, { size, columns }: Design): number | undefined {
  if (key === "Home") return 1;
  if (key === "End") return size;
  const offset = ARROWS[key];
  return offset && (new Grid(size, columns).squaresAround(cursor, [offset])[0] ?? cursor);
}

/** Whether a key types a character, or pastes. */
export function entersText({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey ? key === "v" : [...key].length === 1;
}
