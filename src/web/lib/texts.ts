// The language in use, as it is spoken in the chosen scene. It is set before anything is drawn, and changes with
// either picker, so read it only in functions.

import type { LanguageFile } from "../../languages/common/language.js";
import { type Grammar, grammarOf } from "../../text/grammar.js";
import { inScene } from "../../text/in-scene.js";
import { withNamesIsolated } from "../../text/isolate.js";
import type { NamedScene } from "../../text/scene-words.js";

export let texts: LanguageFile;
/** For numbers and times that stand alone. Those in a sentence are formatted by its entry in `texts`. */
export let grammar: Grammar;

let inJungle: LanguageFile | undefined;
let scene: NamedScene = { name: "jungle" };

export function setSceneOfTexts(chosen: NamedScene): void {
  scene = chosen;
  if (inJungle) texts = inScene(inJungle, scene);
}

export function setTexts(language: LanguageFile): void {
  inJungle = withNamesIsolated(language, language.language.direction);
  texts = inScene(inJungle, scene);
  grammar = grammarOf(language.language.locale);
}
