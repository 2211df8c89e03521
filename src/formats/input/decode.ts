import { LaddersError } from "../../engine/common/errors.js";
import { quote } from "../../engine/common/unchecked.js";
import { MOST_FILE_BYTES, refuseIfTooMany } from "./limits.js";

const MOST_ACCENTS = 100;

/** A file's bytes, or pasted text. */
export type BoardFile = string | Uint8Array | ArrayBuffer;

/** Turns a file into text with plain line ends, whichever way it was saved. */
export function decode(file: BoardFile): string {
  const input = typeof file === "string" ? file : bytesOf(file);
  const isTooLarge =
    input.length > MOST_FILE_BYTES ||
    (typeof input === "string" && new TextEncoder().encode(input).length > MOST_FILE_BYTES);
  if (isTooLarge) throw new LaddersError("limit", "The file is larger than the limit of 1 MiB.");

  const text = typeof input === "string" ? input : textOf(input);
  if (/^(PK\p{Cc}|ÐÏ\p{Cc})/u.test(text)) {
    throw new LaddersError("unreadable", "This is a workbook or an archive. Save the sheet as CSV, or paste its rows.");
  }
  refuseIfCostlyToNormalise(text);
  // Old editors end a file with Ctrl-Z, and padding can follow it.
  const end = text.indexOf("\x1a", text.length - 3);
  const body = end < 0 ? text : text.slice(0, end);
  if (body.includes("\0")) throw new LaddersError("unreadable", "This is not a text file, so it holds no board.");
  return body.replace(/^\ufeff+/, "").replace(/\r{1,2}\n|\r/g, "\n");
}

/** The readers normalise text. That sorts accents in quadratic time, and spells one ligature as 18 letters. */
function refuseIfCostlyToNormalise(text: string): void {
  for (const [run] of text.matchAll(/[\p{M}\p{Grapheme_Extend}]{2,}/gu)) {
    refuseIfTooMany(run.length, MOST_ACCENTS, "accents on one letter");
  }
  refuseIfTooMany(text.normalize("NFKC").length, MOST_FILE_BYTES, "characters once its ligatures are spelled out");
}

/** `instanceof` would turn away bytes from another realm, such as a frame or a test runner's sandbox. */
function bytesOf(file: unknown): Uint8Array {
  if (ArrayBuffer.isView(file)) return new Uint8Array(file.buffer, file.byteOffset, file.byteLength);
  if (Object.prototype.toString.call(file) === "[object ArrayBuffer]") return new Uint8Array(file as ArrayBuffer);
  const wayOut = "For a File, pass `await file.arrayBuffer()`; for a plain board, use Board.from.";
  throw new LaddersError("unreadable", `A board file is text or bytes; found ${quote(file)}. ${wayOut}`);
}

function textOf(bytes: Uint8Array): string {
  const wide = utf16Flavour(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Without `stream`, some releases of Node take this for Latin-1, and lose its dashes and quotation marks.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}

/** UTF-16 shows by its byte order mark, or else by a zero beside each digit and Latin letter. */
function utf16Flavour(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const sample = bytes.subarray(0, 512);
  const zerosAt = (parity: number): number => sample.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  if (zerosAt(1) > sample.length / 4) return "utf-16le";
  return zerosAt(0) > sample.length / 4 ? "utf-16be" : undefined;
}
