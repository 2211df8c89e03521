import type { Texts } from "./catalogue.js";
import type { words as english } from "./en/words.js";
import { withNamesIsolated } from "./isolate.js";

/** @internal The narration, the rules in words and the board's words: none of the page's sentences. */
export type Words = Pick<Texts, keyof typeof english>;

/** @internal */
export type PlayWords = Omit<Words, "howToPlay">;

/** The game's words in one language: `import es from "snakes-and-ladders/text/es"`. */
export class Language {
  /** For a `lang` attribute or a voice, such as "pt-BR". */
  readonly locale: string;
  /** For a `dir` attribute. */
  readonly direction: "ltr" | "rtl";
  readonly #words: Words;

  /** @internal */
  static from(words: Words): Language {
    return new Language(words);
  }

  private constructor(words: Words) {
    this.locale = words.language.locale;
    this.direction = words.language.direction;
    this.#words = withNamesIsolated(words, this.direction);
    Object.freeze(this);
  }

  /** @internal Each entry isolates the names that it is given. */
  get words(): Words {
    return this.#words;
  }
}
