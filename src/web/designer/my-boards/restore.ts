import { texts } from "../../../text/en/index.js";
import type { Design } from "../../boards/design.js";
import { myBoards } from "../../boards/my-boards.js";

/** Adds the designs that My boards lacks, and returns a sentence that says what was done. */
export function restoreBoards(designs: readonly Design[]): string {
  const known = new Set(myBoards.value.items.map(({ present }) => JSON.stringify(present)));
  const missing = designs.filter((design) => !known.has(JSON.stringify(design)));
  // The newest is listed first, so this keeps the file's order.
  for (const design of missing.toReversed()) myBoards.add(design);
  return texts.myBoards.restored(missing.length, designs.length - missing.length);
}
