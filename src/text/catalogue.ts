import type * as english from "./en/texts.js";

/**
 * The page, the narration, and the drawn and printed board, in one language. English defines the keys and the
 * parameters, so the compiler tells a translation what it lacks.
 *
 * An entry is a label or a whole sentence. One that holds a name or a number is a function of plain data, so each
 * language orders and inflects it in its own way. A string that it is given is a person's own words, or another entry,
 * and never a key. Which sentences to say is decided outside, in `describe-*.ts`.
 */
export type Texts = typeof english;
