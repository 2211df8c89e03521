import { Unzip, UnzipInflate } from "fflate";
import { LaddersError } from "../../../engine/common/errors.js";
import { MOST_UNPACKED_BYTES, refuseIfTooLarge, refuseIfTooMany } from "../limits.js";
import { fileMessages } from "../messages.js";

const MOST_ENTRIES = 2000;
/** Deflate expands at most about a thousandfold, so one chunk cannot overshoot the limit by more than 2 MiB. */
const CHUNK_BYTES = 2048;

/**
 * The text of each wanted entry, by its path in lower case. A zip file can lie about its sizes, so the bytes are
 * counted as they come out. An entry that is not wanted stays packed, and counts as the size that it states.
 */
export function unzipTexts(zip: Uint8Array, wanted: RegExp): Map<string, string> {
  const texts = new Map<string, string>();
  let [entries, unpackedBytes] = [0, 0];
  const count = (bytes: number): void => {
    unpackedBytes += bytes;
    refuseIfTooLarge(unpackedBytes, MOST_UNPACKED_BYTES, fileMessages.tooLargeUnpacked);
  };

  const unzip = new Unzip((entry) => {
    refuseIfTooMany(++entries, MOST_ENTRIES, fileMessages.tooManyParts);
    const path = entry.name.toLowerCase().replaceAll("\\", "/");
    if (!wanted.test(path)) {
      count(entry.originalSize ?? 0);
      return;
    }
    refuseIfTooLarge(entry.originalSize ?? 0, MOST_UNPACKED_BYTES, fileMessages.tooLargeUnpacked);
    const chunks: Uint8Array[] = [];
    entry.ondata = (error, bytes, isLast) => {
      if (error) throw error;
      count(bytes.length);
      chunks.push(bytes);
      if (isLast) texts.set(path, new TextDecoder().decode(joined(chunks)));
    };
    entry.start();
  });
  unzip.register(UnzipInflate);

  try {
    for (let at = 0; at < zip.length; at += CHUNK_BYTES) {
      unzip.push(zip.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= zip.length);
    }
  } catch (error) {
    throw error instanceof LaddersError ? error : new LaddersError("unreadable", fileMessages.damagedWorkbook());
  }
  return texts;
}

function joined(chunks: readonly Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, at);
    at += chunk.length;
  }
  return bytes;
}
