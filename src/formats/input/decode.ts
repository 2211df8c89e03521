import { LaddersError } from "../../engine/common/errors.js";
import { quote } from "../../engine/common/unchecked.js";
import { MOST_LINES, refuseIfTooLarge, refuseIfTooMany, refuseIfTooManyMatches } from "./limits.js";
import { fileMessages } from "./messages.js";

/** A file's bytes, or pasted text. */
export type FileInput = string | Uint8Array | ArrayBuffer;

const MOST_ACCENTS = 100;
const LINE_END = /\r{0,2}\n|\r/g;
/** The first bytes of a zip file, such as an xlsx. */
const ZIP = /^PK\p{Cc}/u;
/** The first bytes of an old Office file, a PDF and rich text. */
const DOCUMENT = /^(ÐÏ\p{Cc}|%PDF-|\{\\rtf)/u;

/** Turns a file into text with plain line ends, whichever way it was saved. */
export function decode(file: FileInput, mostBytes: number): string {
  const input = typeof file === "string" ? file : bytesOf(file);
  // Checking the length first saves encoding a huge text.
  refuseIfTooLarge(input.length, mostBytes);
  if (typeof input === "string") refuseIfTooLarge(new TextEncoder().encode(input).length, mostBytes);

  const text = typeof input === "string" ? input : decodeBytes(input);
  if (ZIP.test(text)) throw new LaddersError("unreadable", fileMessages.workbook());
  if (DOCUMENT.test(text)) throw new LaddersError("unreadable", fileMessages.otherArchive());
  refuseIfTooManyAccents(text);
  // Old editors end a file with Ctrl-Z, and padding can follow it.
  const end = text.indexOf("\x1a", text.length - 3);
  const body = end < 0 ? text : text.slice(0, end);
  if (body.includes("\0")) throw new LaddersError("unreadable", fileMessages.notText());
  refuseIfTooManyMatches(body, LINE_END, MOST_LINES - 1, () => fileMessages.tooManyLines({ most: MOST_LINES }));
  return body.replace(/^\ufeff+/, "").replace(LINE_END, "\n");
}

/** The bytes of a zip file, such as an xlsx. Any other file gives nothing. */
export function zipBytes(file: FileInput, mostBytes: number): Uint8Array | undefined {
  if (typeof file === "string") return undefined;
  const bytes = bytesOf(file);
  if (!ZIP.test(String.fromCharCode(...bytes.subarray(0, 3)))) return undefined;
  refuseIfTooLarge(bytes.length, mostBytes);
  return bytes;
}

/** The readers normalise Unicode, which sorts accents in quadratic time. */
function refuseIfTooManyAccents(text: string): void {
  for (const [run] of text.matchAll(/[\p{M}\p{Grapheme_Extend}]{8,200}/gu)) {
    refuseIfTooMany(run.length, MOST_ACCENTS, fileMessages.tooManyAccents);
  }
}

/** `instanceof` would turn away bytes from another realm, such as a frame or a test runner's sandbox. */
function bytesOf(file: unknown): Uint8Array {
  if (ArrayBuffer.isView(file)) return new Uint8Array(file.buffer, file.byteOffset, file.byteLength);
  if (Object.prototype.toString.call(file) === "[object ArrayBuffer]") return new Uint8Array(file as ArrayBuffer);
  const advice = "For a File, pass `await file.arrayBuffer()`; data that is already parsed needs no reader.";
  throw new LaddersError("unreadable", `A file is text or bytes; found ${quote(file)}. ${advice}`);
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
