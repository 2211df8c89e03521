import type { Board } from "../../engine/board/board.js";
import { LaddersError, type Warning } from "../../engine/common/errors.js";
import { quote } from "../../engine/common/unchecked.js";
import type { BoardData } from "../../engine/data/board-data.js";
import { checkedOptions } from "../../engine/validation/options.js";
import type { Deck } from "../../questions/deck.js";
import { asWritten, boardHash, playHash } from "./fragment.js";
import { parseLessonCode } from "./lesson-link.js";
import { makeLinkCode } from "./link.js";

export interface WriteLinkOptions {
  /** The address of the game's page. Without it, the link is only the part from "#". */
  readonly url?: string | undefined;
  /** The screen that the link opens. The default is `play`. */
  readonly open?: "play" | "designer" | undefined;
}

export interface LinkReading {
  /** Its `rules` are those that the link was shared with. */
  readonly board: Board;
  /** Only if the link carries questions. It holds their answers too. */
  readonly deck?: Deck;
  /** What was ignored or left out of the board and the deck. */
  readonly warnings: readonly Warning[];
}

const CODE_IN_LINK = /#\/?(?:play|board)\b[=/]?(.*)/i;
/** An address may begin with a number and a dot too, but has a colon, a slash or a hash. */
const BARE_CODE = /^(?:#|play=|board=)?(\d+\.[^#/:]*)$/i;

/** The link that the game's page would write for this board and its rules. It carries no deck. */
export function writeLink(board: BoardData, options: WriteLinkOptions = {}): string {
  const { url = "", open = "play" } = checkedOptions(options, ["url", "open"]);
  if (typeof url !== "string") throw new LaddersError("bad-rules", `The url must be a text; found ${quote(url)}.`);
  if (open !== "play" && open !== "designer")
    throw new LaddersError("bad-rules", `A link opens "play" or "designer"; found ${quote(open)}.`);
  const code = makeLinkCode(board);
  return url.replace(/#.*/s, "") + (open === "play" ? playHash(code) : boardHash(code));
}

/** Reads a share link of any version: a whole address, the part from "#", or the code alone. */
export function readLink(link: string): LinkReading {
  const text = typeof link === "string" ? asWritten(link) : "";
  const [, code] = CODE_IN_LINK.exec(text) ?? BARE_CODE.exec(text) ?? [];
  if (code === undefined)
    throw new LaddersError(
      "unreadable",
      `A link to a board is a text with "#play=" or "#board="; found ${quote(link)}.`,
    );
  const { board, deck, deckWarnings = [] } = parseLessonCode(code);
  return { board, ...(deck && { deck }), warnings: [...board.warnings, ...deckWarnings] };
}
