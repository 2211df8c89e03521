// A whole board as one word of a link: its version, the board, and a checksum, with dots between.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { Board } from "../../engine/board/board.js";
import { boardVersions } from "../../engine/board/versions.js";
import { LaddersError } from "../../engine/common/errors.js";
import type { Fields } from "../../engine/common/unchecked.js";
import { newestVersion, refuseNewer, upgrade, type VersionedFormat } from "../../engine/common/version.js";
import type { BoardData } from "../../engine/data/board-data.js";
import { linkMessages } from "./messages.js";

/** A link holds nothing but a board, so its versions are the board's. */
const linkVersions: VersionedFormat = { name: "link", steps: boardVersions.steps };
const MOST_MEBIBYTES = 1;

export function makeLinkCode(data: BoardData): string {
  const { version, name, size, columns, jumps, squares = [], labels, rules = {} } = Board.from(data).toJSON();
  const json = JSON.stringify({
    name,
    size,
    columns,
    jumps: jumps.map(({ from, to }) => [from, to]),
    squares,
    labels,
    rules,
  });
  const binary = Array.from(utf8ToBytes(json), (byte) => String.fromCharCode(byte)).join("");
  const body = btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${version}.${body}.${checksumOf(body)}`;
}

export function parseLinkCode(code: string): Board {
  if (code.length > MOST_MEBIBYTES * 1024 * 1024) {
    throw new LaddersError("limit", linkMessages.tooLong({ mebibytes: MOST_MEBIBYTES }));
  }
  // A chat program may take the full stop or bracket after a link for a part of it.
  const [, digits, body = "", checksum] = /^(\d+)\.(?:([\w-]+)\.([\da-f]{8}))?/.exec(code) ?? [];
  const version = Number(digits);
  // A later release may lay out the rest differently, so this comes before the checksum.
  refuseNewer(linkVersions.name, version, newestVersion(linkVersions));
  const stored = digits === `${version}` && checksum === checksumOf(body) ? unpacked(body) : undefined;
  const data: unknown = stored && upgrade(linkVersions, version, stored);
  if (!data) throw new LaddersError("unreadable", linkMessages.damaged());
  return Board.from(data as BoardData);
}

function unpacked(body: string): Fields | undefined {
  try {
    const bytes = Uint8Array.from(atob(body.replaceAll("-", "+").replaceAll("_", "/")), (letter) =>
      letter.charCodeAt(0),
    );
    const packed = JSON.parse(new TextDecoder().decode(bytes));
    return { ...packed, jumps: packed.jumps.map(([from, to]: number[]) => ({ from, to })) };
  } catch {
    return undefined;
  }
}

/** Without it, one changed letter could give another board that looks right. */
function checksumOf(body: string): string {
  return bytesToHex(sha256(utf8ToBytes(body))).slice(0, 8);
}
