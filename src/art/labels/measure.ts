// There is no DOM to measure text with, and the reader's fonts are unknown. So these are estimates in ems, which allow
// for the widest usual font of each script.

/** One character, or a whole emoji sequence, which is drawn as one picture. */
const GLYPH = /\p{ExtPict}(?:\u200d\p{ExtPict}|\p{EMod}|\ufe0f)*|\p{RI}{2}|.\ufe0f\u20e3|./gsu;

/** The first pattern that matches gives the width. */
const WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/\p{ExtPict}|\p{RI}|\u20e3/u, 1.3],
  [/[\p{Mn}\p{Me}\p{Cf}]/u, 0],
  [/[ ijlI.,:;'’|]/, 0.34],
  [/[frt!()[\]/-]/, 0.44],
  [/[mwMW%@жмфшщыюæœ]/, 1],
  [/[\p{sc=Armenian}\p{sc=Georgian}]/u, 0.8],
  [/[\p{Ll}\d?]/u, 0.65],
  [/[ЖФШЩЫЮÆŒ]/, 1.1],
  [/[\p{Lu}!-\xff\p{Sm}]/u, 0.82],
  [/[اأإآ]/, 0.34],
  [/[سشصض]/, 1.15],
  [/[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Thai}\p{sc=Lao}]/u, 0.7],
  // Devanagari, Bengali, Gurmukhi and Gujarati. A vowel sign is narrower than a letter.
  [/(?=\p{Mc})[\u0900-\u0aff]/u, 0.48],
  [/[\u0900-\u0aff]/, 0.8],
  // Tamil and Malayalam.
  [/[\u0b80-\u0bff\u0d00-\u0d7f]/, 1.2],
  [/\p{Mc}/u, 0.9],
];
/** Chinese, Japanese, Korean and all else. */
const OTHER_WIDTH = 1.02;

const RIGHT_TO_LEFT = /^\P{L}*(?=\p{L})[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/u;
/** Scripts whose marks stand well above and below their letters. */
const TALL = /[\u0590-\u109f\u1780-\u17ff\u1ea0-\u1ef9]/;

export function widthInEms(words: string): number {
  const widths = (words.normalize().match(GLYPH) ?? []).map(
    (glyph) => WIDTHS.find(([pattern]) => pattern.test(glyph))?.[1] ?? OTHER_WIDTH,
  );
  return widths.reduce((sum, width) => sum + width, 0);
}

export function lineHeightInEms(words: string): number {
  return TALL.test(words) ? 1.45 : 1.18;
}

/** The first letter decides, as with HTML's `dir="auto"`. */
export function directionOf(words: string): "ltr" | "rtl" {
  return RIGHT_TO_LEFT.test(words) ? "rtl" : "ltr";
}
