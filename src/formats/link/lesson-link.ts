// A link that holds a board with its deck, compressed.

import type { Board } from "../../engine/board/board.js";
import { refuseIfTooLarge } from "../input/limits.js";
import { type LessonReading, parseLesson } from "../lesson/lesson.js";
import { orDamaged, parseCode } from "./code.js";
import { inflate } from "./inflate.js";
import { parseLinkCode } from "./link.js";
import { linkMessages } from "./messages.js";
import { LESSON_LINK_VERSION } from "./versions.js";

/** A link of an early version holds only a board. */
export interface SharedBoard extends Partial<LessonReading> {
  readonly board: Board;
}

export const MOST_JSON_BYTES = 1024 * 1024;

/** Reads a link of any version. */
export function parseLessonCode(code: string): SharedBoard {
  const { version, bytes } = parseCode(code);
  if (version !== LESSON_LINK_VERSION) return { board: parseLinkCode(code) };
  const json = orDamaged(() => inflate(bytes, MOST_JSON_BYTES));
  refuseIfTooLarge(json.length, MOST_JSON_BYTES, linkMessages.tooLargeUnpacked);
  return parseLesson(new TextDecoder().decode(json));
}
