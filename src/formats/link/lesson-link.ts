// A link that holds a board with its deck, compressed.

import { deflateSync, Inflate, strToU8 } from "fflate";
import type { Board } from "../../engine/board/board.js";
import { refuseIfTooLarge } from "../input/limits.js";
import { type Lesson, type LessonReading, parseLesson, writeLesson } from "../lesson/lesson.js";
import { makeCode, orDamaged, parseCode } from "./code.js";
import { parseLinkCode } from "./link.js";
import { linkMessages } from "./messages.js";
import { LESSON_LINK_VERSION } from "./versions.js";

/** A link of an early version holds only a board. */
export interface SharedBoard extends Partial<LessonReading> {
  readonly board: Board;
}

/** Browsers take far longer links, but mail and chat programs cut them. */
const LONGEST_CODE = 8000;
const MOST_JSON_BYTES = 1024 * 1024;
/** Deflate expands at most about a thousandfold, so one chunk cannot pass the limit by much more than 1 MiB. */
const CHUNK_BYTES = 1024;

/** Returns undefined if the link would be too long to pass on. The lesson then has to go as a file. */
export function makeLessonCode(lesson: Lesson): string | undefined {
  const json = strToU8(writeLesson(lesson));
  if (json.length > MOST_JSON_BYTES) return undefined;
  const code = makeCode({ version: LESSON_LINK_VERSION, bytes: deflateSync(json, { level: 9 }) });
  return code.length <= LONGEST_CODE ? code : undefined;
}

/** Reads a link of any version. */
export function parseLessonCode(code: string): SharedBoard {
  const { version, bytes } = parseCode(code);
  return version === LESSON_LINK_VERSION ? parseLesson(inflated(bytes)) : { board: parseLinkCode(code) };
}

function inflated(packed: Uint8Array): string {
  const decoder = new TextDecoder();
  let [text, size] = ["", 0];
  const inflate = new Inflate((bytes, isLast) => {
    size += bytes.length;
    text += decoder.decode(bytes, { stream: !isLast });
  });
  for (let at = 0; at < packed.length; at += CHUNK_BYTES) {
    orDamaged(() => inflate.push(packed.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= packed.length));
    refuseIfTooLarge(size, MOST_JSON_BYTES, linkMessages.tooLargeUnpacked);
  }
  return text;
}
