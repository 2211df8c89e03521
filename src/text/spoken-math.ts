// Sums and formulas in words, since voices skip some signs and spell out TeX.

import { plainMath, splitMath, splitSums } from "../questions/math-text.js";
import type { Texts } from "./catalogue.js";

type Words = Pick<Texts["speech"], "signs" | "formula">;

const SIGNS: Readonly<Record<string, keyof Words["signs"]>> = {
  ...{ "+": "plus", "−": "minus", "-": "minus", "×": "times", "·": "times", "*": "times", "÷": "dividedBy" },
  ...{ "=": "equals", "<": "lessThan", ">": "greaterThan", "/": "over", "^": "power", "√": "root" },
};
/** "1914-1918" and "25/12/2026" are no sums. */
const RANGE_OR_DATE = /^\d+(?:(?:-\d+)+|\/\d+\/\d+)$/;

/** Without `words`, signs stay as they are, and a formula that is beyond school maths is left out. */
export function spokenMath(text: string, words?: Words): string {
  return splitMath(text)
    .map((part) => (part.isMath ? spokenFormula(part.text, words) : spokenProse(part.text, words)))
    .join("")
    .replace(/ +/g, " ")
    .trim();
}

function spokenFormula(tex: string, words: Words | undefined): string {
  const plain = plainMath(`\\(${tex}\\)`);
  return /[\\{}]/.test(plain) ? (words?.formula ?? "") : withSignsInWords(plain.replaceAll("_", " "), words);
}

function spokenProse(text: string, words: Words | undefined): string {
  // TeX that was written without its dollars is not worth hearing either.
  return splitSums(text.replace(/\\[A-Za-z]*|[{}]/g, " "))
    .map(({ text, isMath }) =>
      isMath && !RANGE_OR_DATE.test(text) ? withSignsInWords(text.replaceAll("x", "×"), words) : text,
    )
    .join("");
}

function withSignsInWords(sum: string, words: Words | undefined): string {
  const said = [...sum].map((letter) => {
    const sign = SIGNS[letter];
    return sign && words ? ` ${words.signs[sign]} ` : letter;
  });
  return said.join("");
}
