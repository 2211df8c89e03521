// Only the page writes a link with a deck, so only this file needs a compressor.

import { deflateSync, strToU8 } from "fflate";
import { type Lesson, writeLesson } from "../lesson/lesson.js";
import { makeCode } from "./code.js";
import { MOST_JSON_BYTES } from "./lesson-link.js";
import { LESSON_LINK_VERSION } from "./versions.js";

/** Browsers take far longer links, but mail and chat programs cut them. */
const LONGEST_CODE = 8000;

/** Returns undefined if the link would be too long to pass on. The lesson then has to go as a file. */
export function makeLessonCode(lesson: Lesson): string | undefined {
  const json = strToU8(writeLesson(lesson));
  if (json.length > MOST_JSON_BYTES) return undefined;
  const code = makeCode({ version: LESSON_LINK_VERSION, bytes: deflateSync(json, { level: 9 }) });
  return code.length <= LONGEST_CODE ? code : undefined;
}
