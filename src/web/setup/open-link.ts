import { parseLinkCode } from "../../formats/link/link.js";
import { designOf } from "../boards/design.js";
import { myBoards } from "../boards/my-boards.js";
import { ownChoice, type Setup } from "./setup.js";

/** Adds a link's board to My boards, and returns the changes that pick it. Throws if the link cannot be read. */
export function openLink(code: string, { players }: Setup): Partial<Setup> {
  return { board: ownChoice(myBoards.findOrAdd(designOf(parseLinkCode(code), players.length))) };
}
