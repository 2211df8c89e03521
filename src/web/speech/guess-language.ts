// Guesses the language of a label or a question from its letters.

import { pageLocale } from "./voices.js";

/** By their ISO 15924 codes, which both regular expressions and `Intl.Locale` know. */
const SCRIPTS = "Latn Arab Deva Beng Guru Gujr Taml Telu Knda Mlym Cyrl Grek Hebr Thai Hang Hani".split(" ");
/** A letter on its own is more likely to be a variable, as in "2x" or "π", unless it is a whole Chinese word. */
const WORD = /[\p{L}\p{M}]{2,}|\p{Script=Han}/gu;
const KANA = /[\p{Script=Hiragana}\p{Script=Katakana}]/u;
const LEAST_SHARE = 0.6;

/**
 * `usual`, unless the text is plainly in another script. Then it is a language that the person reads in that script,
 * or else the script's commonest. Languages that share a script are not told apart.
 */
export function languageOf(text: string, usual: string = pageLocale()): string {
  const letters = text.match(WORD)?.join("") ?? "";
  if (KANA.test(letters)) return "ja";
  const script = SCRIPTS.find((code) => {
    const count = letters.match(new RegExp(`\\p{Script=${code}}`, "gu"))?.length ?? 0;
    return count > LEAST_SHARE * letters.length;
  });
  if (!script) return usual;
  const known = [usual, pageLocale(), ...(navigator.languages ?? [])];
  return known.find((language) => scriptOf(language) === script) ?? likely(`und-${script}`)?.language ?? usual;
}

function scriptOf(language: string): string | undefined {
  // Chinese and Japanese have codes of their own for their ways of using Han.
  return likely(language)?.script?.replace(/Han[st]|Jpan/, "Hani");
}

function likely(tag: string): Intl.Locale | undefined {
  try {
    return new Intl.Locale(tag).maximize();
  } catch {
    // Some systems give the browser a tag that is not valid, such as "en-US@posix".
    return undefined;
  }
}
