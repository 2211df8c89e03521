import devanagari from "@fontsource-variable/baloo-2/files/baloo-2-devanagari-wght-normal.woff2?url";
import arabic from "@fontsource-variable/baloo-bhaijaan-2/files/baloo-bhaijaan-2-arabic-wght-normal.woff2?url";

const FONTS = {
  devanagari: { url: devanagari, unicodeRange: "U+0900-097F, U+200C-200D, U+25CC, U+A8E0-A8FF" },
  arabic: { url: arabic, unicodeRange: "U+0600-06FF, U+0750-077F, U+200C-200D, U+FB50-FDFF, U+FE70-FEFC" },
};

let added: FontFace | undefined;

/**
 * Adds a script's letters to the page's one font family, so that styles and the board's drawing need not know of it.
 * In any other language they are left out, or a single name in that script would fetch them.
 */
export function setScriptFont(script: keyof typeof FONTS | undefined): void {
  if (added) document.fonts.delete(added);
  if (!script) return;
  const { url, unicodeRange } = FONTS[script];
  added = new FontFace("Fredoka", `url("${url}")`, { unicodeRange, weight: "100 900", display: "swap" });
  document.fonts.add(added);
}
