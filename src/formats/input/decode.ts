import { LaddersError } from "../../engine/common/errors.js";
import { quote } from "../../engine/common/unchecked.js";
import { MOST_FILE_BYTES, refuseIfTooLarge, refuseIfTooMany } from "./limits.js";
import { fileMessages } from "./messages.js";

const MOST_ACCENTS = 100;
/** The first bytes of a zip file, such as an xlsx, and of an old Excel workbook. */
const ZIP_OR_XLS = /^(PK\p{Cc}|ÐÏ\p{Cc})/u;

/** Turns a file into text with plain line ends, whichever way it was saved. */
export function decode(file: string | Uint8Array | ArrayBuffer): string {
  const input = typeof file === "string" ? file : bytesOf(file);
  // Checking the length first saves encoding a huge text.
  refuseIfTooLarge(input.length);
  if (typeof input === "string") refuseIfTooLarge(new TextEncoder().encode(input).length);

  const text = typeof input === "string" ? input : decodeBytes(input);
  if (ZIP_OR_XLS.test(text)) throw new LaddersError("unreadable", fileMessages.workbook());
  refuseIfCostlyToNormalise(text);
  // Old editors end a file with Ctrl-Z, and padding can follow it.
  const end = text.indexOf("\x1a", text.length - 3);
  const body = end < 0 ? text : text.slice(0, end);
  if (body.includes("\0")) throw new LaddersError("unreadable", fileMessages.notText());
  return body.replace(/^\ufeff+/, "").replace(/\r{1,2}\n|\r/g, "\n");
}

/** The readers normalise Unicode, which sorts accents in quadratic time, and can expand one ligature to 18 letters. */
function refuseIfCostlyToNormalise(text: string): void {
  for (const [run] of text.matchAll(/[\p{M}\p{Grapheme_Extend}]{2,}/gu)) {
    refuseIfTooMany(run.length, MOST_ACCENTS, fileMessages.tooManyAccents);
  }
  refuseIfTooMany(text.normalize("NFKC").length, MOST_FILE_BYTES, fileMessages.tooManyCharacters);
}

/** `instanceof` would turn away bytes from another realm, such as a frame or a test runner's sandbox. */
function bytesOf(file: unknown): Uint8Array {
  if (ArrayBuffer.isView(file)) return new Uint8Array(file.buffer, file.byteOffset, file.byteLength);
  if (Object.prototype.toString.call(file) === "[object ArrayBuffer]") return new Uint8Array(file as ArrayBuffer);
  const advice = "For a File, pass `await file.arrayBuffer()`; for a plain board, use Board.from.";
  throw new LaddersError("unreadable", `A board file is text or bytes; found ${quote(file)}. ${advice}`);
}

function decodeBytes(bytes: Uint8Array): string {
  const utf16 = detectUtf16(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Without `stream`, some releases of Node take this for Latin-1, and lose its dashes and quotation marks.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}

/** UTF-16 shows by its byte order mark, or else by a zero beside each digit and Latin letter. */
function detectUtf16(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const sample = bytes.subarray(0, 512);
  const zerosAt = (parity: number): number => sample.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  if (zerosAt(1) > sample.length / 4) return "utf-16le";
  return zerosAt(0) > sample.length / 4 ? "utf-16be" : undefined;
}
