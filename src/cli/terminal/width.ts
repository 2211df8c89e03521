import stringWidth from "string-width";

export { default as widthOf } from "string-width";

const segmenter = new Intl.Segmenter();

/** What a reader would call the letters of a text, each with its accents. */
export function lettersOf(text: string): string[] {
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** Cuts or pads unpainted text to a number of terminal columns. In some scripts a letter takes two. */
export function fit(text: string, width: number): string {
  const needed = stringWidth(text);
  if (needed <= width) return text + " ".repeat(width - needed);
  let kept = "";
  for (const letter of lettersOf(text)) {
    if (stringWidth(kept + letter) >= width) break;
    kept += letter;
  }
  return width > 0 ? fit(`${kept}…`, width) : "";
}

/** Breaks text into lines between its words, and within one that is wider than a line, as in scripts with no spaces. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  let used = 0;
  for (const word of text.split(" ").flatMap((whole) => cut(whole, width))) {
    const needed = stringWidth(word);
    const fits = lines.length > 0 && used + 1 + needed <= width;
    if (fits) lines[lines.length - 1] += ` ${word}`;
    else lines.push(word);
    used = fits ? used + 1 + needed : needed;
  }
  return lines;
}

function cut(word: string, width: number): string[] {
  if (stringWidth(word) <= width) return [word];
  const parts: string[] = [];
  let used = width;
  for (const letter of lettersOf(word)) {
    const needed = stringWidth(letter);
    const fits = parts.length > 0 && used + needed <= width;
    if (fits) parts[parts.length - 1] += letter;
    else parts.push(letter);
    used = fits ? used + needed : needed;
  }
  return parts;
}
