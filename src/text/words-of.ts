import { LaddersError } from "../engine/common/errors.js";
import { isFields, quote } from "../engine/common/unchecked.js";
import { words as english } from "./en/words.js";
import { Language, type Words } from "./language.js";

const ENGLISH = Language.from(english);

/** The words behind a program's `language` option, which is English unless it is given. */
export function wordsOf(language: Language = ENGLISH): Words {
  // Not `instanceof`: the standalone file has a copy of the class, and takes the same languages.
  if (isFields(language) && isFields(language.words)) return language.words;
  throw new LaddersError(
    "unreadable",
    `A language is the default export of this package's "/text/es", or of another tag; found ${quote(language)}.`,
  );
}
