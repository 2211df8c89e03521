import { type Fields, isFields } from "../engine/common/unchecked.js";
import type { Texts } from "./catalogue.js";
import type { NamedScene, SceneWords } from "./scene-words.js";

type WithScenes = Pick<Texts, "sceneWords"> & Partial<Pick<Texts, "scenePageWords">>;

/** A language as it is spoken in a scene, so that whatever reads its entries need not know of scenes. */
export function inScene<Entries extends WithScenes>(entries: Entries, { name, words = {} }: NamedScene): Entries {
  const builtIn = (byScene: Fields = {}): unknown => (Object.hasOwn(byScene, name) ? byScene[name] : undefined);
  const layers = [builtIn(entries.sceneWords), builtIn(entries.scenePageWords), underKeys(words)];
  return layers.reduce(replaced, entries) as Entries;
}

/** A program's own sentences, each under the key of the one that it replaces. */
function underKeys(words: SceneWords): Fields {
  return {
    moves: { ladder: words.up, snake: words.down, notTaken: { ladder: words.upNotTaken, snake: words.downNotTaken } },
    boardAloud: { ladder: words.upOnBoard, snake: words.downOnBoard },
    howToPlay: { jumps: words.rule, ask: { jumps: words.ruleWithQuestions }, chain: words.ruleOfChains },
  };
}

function replaced(usual: unknown, own: unknown): unknown {
  if (!isFields(usual) || !isFields(own)) return own ?? usual;
  return Object.fromEntries(Object.entries(usual).map(([key, entry]) => [key, replaced(entry, own[key])]));
}
