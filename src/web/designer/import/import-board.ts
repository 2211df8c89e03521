import { inspectBoard } from "../../../engine/board/inspect.js";
import { LaddersError } from "../../../engine/common/errors.js";
import type { BoardData } from "../../../engine/data/board-data.js";
import { MOST_FILE_BYTES } from "../../../formats/input/limits.js";
import { texts } from "../../../text/en/index.js";

/** A board that was brought in, with every guess made about it, or why it was refused. */
export type ImportResult =
  { readonly board: BoardData; readonly notes: readonly string[] } | { readonly refusal: string };

/** Reads a file or pasted text. Misplaced jumps are kept, to be marked and mended on the board. */
export async function importBoard(source: File | string): Promise<ImportResult> {
  // One byte past the limit is enough to be refused by.
  const input =
    typeof source === "string" ? source : new Uint8Array(await source.slice(0, MOST_FILE_BYTES + 1).arrayBuffer());
  try {
    const { board, warnings } = (await import("../../../formats/board/read.js")).readUnchecked(input, {});
    const { data, faults } = inspectBoard(board);
    // Nothing here could mend a rule that we do not have, or an impossible width, so those are left out and named.
    const dropped = faults.filter(({ squares }) => squares.length === 0);
    const notes = [
      ...warnings.map(({ message, override }) =>
        override === "size" ? `${message} ${texts.designer.orResize}` : message,
      ),
      ...dropped.map(({ message }) => message),
    ];
    return { board: { ...data, jumps: board.jumps, squares: board.squares }, notes };
  } catch (error) {
    return { refusal: error instanceof LaddersError ? error.message : String(error) };
  }
}
