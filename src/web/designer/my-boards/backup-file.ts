// All of a person's boards as one file. It holds no undo history.

import { isFields, isWhole } from "../../../engine/common/unchecked.js";
import { isNewer } from "../../../engine/common/version.js";
import { texts } from "../../../text/en/index.js";
import { type Design, isDesign, versionFor } from "../../boards/design.js";
import { download } from "../../lib/files.js";
import { isListOf } from "../../lib/type-guards.js";

const FORMAT = "snakes-and-ladders-boards";
/** Version 2 adds labels, counts and the rule `ask`. */
const NEWEST_VERSION = 2;
/** More than any browser's storage holds. */
const MOST_BYTES = 16 * 1024 * 1024;
const MOST_BOARDS = 1000;

const words = texts.myBoards.refusals;

export type Backup = { readonly designs: readonly Design[] } | { readonly refusal: string };

export function downloadBackup(designs: readonly Design[]): void {
  download(`${FORMAT}.json`, JSON.stringify({ format: FORMAT, version: versionFor(designs), boards: designs }));
}

/** Returns undefined if the file is of some other kind. */
export async function readBackup(file: Blob): Promise<Backup | undefined> {
  const text = await file
    .slice(0, MOST_BYTES)
    .text()
    .catch(() => "");
  const data = parsed(text);
  if (data === undefined && text.includes(`"${FORMAT}"`))
    return { refusal: file.size > MOST_BYTES ? words.tooLarge : words.damaged };
  if (!isFields(data) || data.format !== FORMAT) return undefined;
  if (isNewer(data.version, NEWEST_VERSION)) return { refusal: words.newer };
  if (!isWhole(data.version, 1, NEWEST_VERSION) || !isListOf(data.boards, isDesign)) return { refusal: words.damaged };
  return data.boards.length > MOST_BOARDS ? { refusal: words.tooLarge } : { designs: data.boards };
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
