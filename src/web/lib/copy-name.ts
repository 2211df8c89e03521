import { withoutIsolates } from "../../text/isolate.js";
import { texts } from "./texts.js";

/** A name for a copy of a board or a deck, which is not among those that are taken. */
export function unusedCopyName(title: string, taken: readonly string[]): string {
  const nameOf = (copy: number): string => withoutIsolates(texts.myBoards.copyName(title, copy));
  let copy = 1;
  while (taken.includes(nameOf(copy))) copy++;
  return nameOf(copy);
}
