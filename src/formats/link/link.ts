// A whole board as one word of a link: its version, the board, and a checksum, with dots between.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { Board } from "../../engine/board/board.js";
import { LaddersError } from "../../engine/common/errors.js";
import { refuseNewer } from "../../engine/common/version.js";
import type { BoardData } from "../../engine/data/board-data.js";
import { linkMessages } from "./messages.js";

const VERSION = 1;
const MOST_MEBIBYTES = 1;

export function makeLinkCode(data: BoardData): string {
  const { name, size, columns, jumps, squares, rules } = Board.from(data);
  const json = JSON.stringify({ name, size, columns, jumps: jumps.map(({ from, to }) => [from, to]), squares, rules });
  const binary = Array.from(utf8ToBytes(json), (byte) => String.fromCharCode(byte)).join("");
  const body = btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${VERSION}.${body}.${checksumOf(body)}`;
}

export function parseLinkCode(code: string): Board {
  if (code.length > MOST_MEBIBYTES * 1024 * 1024) {
    throw new LaddersError("limit", linkMessages.tooLong({ mebibytes: MOST_MEBIBYTES }));
  }
  // A chat program may take the full stop or bracket after a link for a part of it.
  const [, version, body = "", checksum] = /^(\d+)\.(?:([\w-]+)\.([\da-f]{8}))?/.exec(code) ?? [];
  refuseNewer("link", Number(version), VERSION);
  const data = version === `${VERSION}` && checksum === checksumOf(body) ? unpacked(body) : undefined;
  if (data) return Board.from(data);
  throw new LaddersError("unreadable", linkMessages.damaged());
}

function unpacked(body: string): BoardData | undefined {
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
