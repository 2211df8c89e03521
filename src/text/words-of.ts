import { LaddersError } from "../engine/common/errors.js";
import { type Fields, isFields, quote } from "../engine/common/unchecked.js";
import { checkedOptions } from "../engine/validation/options.js";
import { playWords } from "./en/play-words.js";
import { inScene } from "./in-scene.js";
import { withNamesIsolated } from "./isolate.js";
import type { Language, PlayWords, Words } from "./language.js";
import type { NamedScene, SceneWords } from "./scene-words.js";

const ENGLISH = withNamesIsolated(playWords, playWords.language.direction);

const SCENE_SENTENCES: Readonly<Record<keyof SceneWords, "function" | "string">> = {
  up: "function",
  down: "function",
  upNotTaken: "string",
  downNotTaken: "string",
  upOnBoard: "function",
  downOnBoard: "function",
  rule: "string",
  ruleWithQuestions: "string",
  ruleOfChains: "string",
};

/** The words behind a program's `language` and `scene` options, which are English and the jungle unless they are given. */
export function wordsOf(language?: Language, scene?: NamedScene): PlayWords {
  return language === undefined ? spokenIn(ENGLISH, scene) : allWordsOf(language, scene);
}

/** With the rules too. The language has no default here, since that would put the English rules in every bundle. */
export function allWordsOf(language: Language, scene?: NamedScene): Words {
  // Not `instanceof`: the standalone file has a copy of the class, and takes the same languages.
  if (isFields(language) && isFields(language.words)) return spokenIn(language.words, scene);
  throw new LaddersError(
    "unreadable",
    `A language is the default export of this package's "/text/es", or of another tag; found ${quote(language)}.`,
  );
}

function spokenIn<Entries extends PlayWords>(words: Entries, scene?: NamedScene): Entries {
  return scene === undefined ? words : inScene(words, checked(scene));
}

function checked(scene: NamedScene): NamedScene {
  if (!isFields(scene) || typeof scene.name !== "string")
    throw new LaddersError(
      "bad-kind",
      `A scene is an object with a name, such as { name: "space" }; found ${quote(scene)}.`,
    );
  const words = checkedOptions<Fields>((scene.words ?? {}) as Fields, Object.keys(SCENE_SENTENCES));
  for (const [key, type] of Object.entries(SCENE_SENTENCES)) {
    if (words[key] === undefined || typeof words[key] === type) continue;
    throw new LaddersError(
      "bad-kind",
      `In the scene ${quote(scene.name)}, "words.${key}" must be a ${type}; found ${quote(words[key])}.`,
    );
  }
  return scene;
}
