import { texts } from "./texts.js";

/** A name for a copy of a board or a deck, which is not among those that are taken. */
export function unusedCopyName(title: string, taken: readonly string[]): string {
  let copy = 1;
  while (taken.includes(texts.myBoards.copyName(title, copy))) copy++;
  return texts.myBoards.copyName(title, copy);
}
