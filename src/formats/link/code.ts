// A link's code is one word: a version, bytes in base64url, and a checksum, with dots between.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { LaddersError } from "../../engine/common/errors.js";
import { refuseNewer } from "../../engine/common/version.js";
import { linkMessages } from "./messages.js";
import { NEWEST_LINK_VERSION } from "./versions.js";

export interface LinkContents {
  readonly version: number;
  readonly bytes: Uint8Array;
}

const MOST_MEBIBYTES = 1;

export function makeCode({ version, bytes }: LinkContents): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  const body = btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${version}.${body}.${checksumOf(body)}`;
}

export function parseCode(code: string): LinkContents {
  if (code.length > MOST_MEBIBYTES * 1024 * 1024) {
    throw new LaddersError("limit", linkMessages.tooLong({ mebibytes: MOST_MEBIBYTES }));
  }
  // A chat program may take the full stop or bracket after a link for a part of it.
  const [, digits, body = "", checksum] = /^(\d+)\.(?:([\w-]+)\.([\da-f]{8}))?/.exec(code) ?? [];
  const version = Number(digits);
  // A later release may lay out the rest differently, so this comes before the checksum.
  refuseNewer("link", version, NEWEST_LINK_VERSION);
  if (digits !== `${version}` || checksum !== checksumOf(body)) throw damagedLink();
  const binary = orDamaged(() => atob(body.replaceAll("-", "+").replaceAll("_", "/")));
  return { version, bytes: Uint8Array.from(binary, (letter) => letter.charCodeAt(0)) };
}

export function damagedLink(): LaddersError {
  return new LaddersError("unreadable", linkMessages.damaged());
}

/** For a step of unpacking, whose own error would mean nothing to the person who opened the link. */
export function orDamaged<Result>(unpack: () => Result): Result {
  try {
    return unpack();
  } catch {
    throw damagedLink();
  }
}

/** Without it, one changed letter could give another board that looks right. */
function checksumOf(body: string): string {
  return bytesToHex(sha256(utf8ToBytes(body))).slice(0, 8);
}
