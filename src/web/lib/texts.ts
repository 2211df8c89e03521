// The language in use. It is set before anything is drawn, and changes with the picker, so read it only in functions.

import type { LanguageFile } from "../../languages/common/language.js";
import { type Grammar, grammarOf } from "../../text/grammar.js";
import { withNamesIsolated } from "../../text/isolate.js";

export let texts: LanguageFile;
/** For numbers and times that stand alone. Those in a sentence are formatted by its entry in `texts`. */
export let grammar: Grammar;

export function setTexts(language: LanguageFile): void {
  texts = withNamesIsolated(language, language.language.direction);
  grammar = grammarOf(language.language.locale);
}
