import { Unzip, UnzipPassThrough } from "fflate";
import { LaddersError } from "../../../engine/common/errors.js";
import { MOST_UNPACKED_BYTES, refuseIfTooLarge, refuseIfTooMany } from "../limits.js";
import { fileMessages } from "../messages.js";

const MOST_ENTRIES = 2000;
/** Deflate expands at most about a thousandfold, so one chunk cannot overshoot the limit by more than 8 MiB. */
const CHUNK_BYTES = 8192;
const DEFLATE = 8;

interface PackedEntry {
  readonly path: string;
  readonly isDeflated: boolean;
  readonly chunks: readonly Uint8Array<ArrayBuffer>[];
}

/** Leaves an entry deflated. The platform inflates it several times faster than a script can. */
class KeepDeflated extends UnzipPassThrough {
  static override compression = DEFLATE;
}

/**
 * The text of each wanted entry, by its path in lower case. A zip file can lie about its sizes, so the bytes are
 * counted as they come out. An entry that is not wanted stays packed, and counts as the size that it states.
 */
export async function unzipTexts(zip: Uint8Array, wanted: RegExp): Promise<Map<string, string>> {
  const texts = new Map<string, string>();
  let unpackedBytes = 0;
  const count = (bytes: number): void => {
    unpackedBytes += bytes;
    refuseIfTooLarge(unpackedBytes, MOST_UNPACKED_BYTES, fileMessages.tooLargeUnpacked);
  };
  try {
    for (const entry of packedEntries(zip, wanted, count)) texts.set(entry.path, await textOf(entry, count));
  } catch (error) {
    throw error instanceof LaddersError ? error : new LaddersError("unreadable", fileMessages.damagedWorkbook());
  }
  return texts;
}

function packedEntries(zip: Uint8Array, wanted: RegExp, countUnwanted: (bytes: number) => void): PackedEntry[] {
  const entries: PackedEntry[] = [];
  let seen = 0;
  const unzip = new Unzip((entry) => {
    refuseIfTooMany(++seen, MOST_ENTRIES, fileMessages.tooManyParts);
    const path = entry.name.toLowerCase().replaceAll("\\", "/");
    if (!wanted.test(path)) return countUnwanted(entry.originalSize ?? 0);
    refuseIfTooLarge(entry.originalSize ?? 0, MOST_UNPACKED_BYTES, fileMessages.tooLargeUnpacked);
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    entry.ondata = (error, bytes, isLast) => {
      if (error) throw error;
      if (bytes.length > 0) chunks.push(new Uint8Array(bytes));
      if (isLast) entries.push({ path, isDeflated: entry.compression === DEFLATE, chunks });
    };
    entry.start();
  });
  unzip.register(KeepDeflated);
  for (let at = 0; at < zip.length; at += CHUNK_BYTES) {
    unzip.push(zip.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= zip.length);
  }
  return entries;
}

async function textOf({ isDeflated, chunks }: PackedEntry, count: (bytes: number) => void): Promise<string> {
  const packed = new ReadableStream<Uint8Array<ArrayBuffer>>({
    start(controller) {
      for (const chunk of chunks) controller.enqueue(chunk);
      controller.close();
    },
  });
  const reader = (isDeflated ? packed.pipeThrough(new DecompressionStream("deflate-raw")) : packed).getReader();
  const decoder = new TextDecoder();
  let text = "";
  try {
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      count(read.value.length);
      text += decoder.decode(read.value, { stream: true });
    }
  } finally {
    // Otherwise an entry that was refused may go on being inflated.
    await reader.cancel();
  }
  return text + decoder.decode();
}
