import { texts } from "../../../text/en/index.js";
import { titleOf } from "../../boards/board-thumbnail.js";
import type { Design } from "../../boards/design.js";
import { myBoards } from "../../boards/my-boards.js";

/** The design under a name that none of My boards has. */
export function copyOf(design: Design): Design {
  const names = new Set(myBoards.value.items.map(({ present }) => present.name));
  const nameOf = (copy: number): string => texts.myBoards.copyName(titleOf(design), copy);
  let copy = 1;
  while (names.has(nameOf(copy))) copy++;
  return { ...design, name: nameOf(copy) };
}
