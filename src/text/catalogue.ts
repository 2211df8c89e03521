import type * as english from "./en/index.js";

/**
 * Everything that a player reads, in one language. English defines the keys and the parameters, so the compiler tells
 * a translation what it lacks. A language is a module with these two exports: a page bundles only the first.
 *
 * An entry is a label or a whole sentence. One that holds a name or a number is a function of plain data, so each
 * language orders and inflects it in its own way. Which sentences to say is decided outside, in `describe-*.ts`.
 */
export interface Catalogue {
  /** The page, the narration, and the drawn and printed board. */
  readonly texts: typeof english.texts;
  /** What only the terminal game says. */
  readonly terminal: typeof english.terminal;
}

export type Texts = Catalogue["texts"];
