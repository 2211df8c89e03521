import { titleOf } from "../../boards/board-thumbnail.js";
import type { Design } from "../../boards/design.js";
import { myBoards } from "../../boards/my-boards.js";
import { unusedCopyName } from "../../lib/copy-name.js";

/** The design under a name that none of My boards has. */
export function copyOf(design: Design): Design {
  const names = myBoards.value.items.map(({ present }) => present.name);
  return { ...design, name: unusedCopyName(titleOf(design), names) };
}
