import stringWidth from "string-width";

const letters = new Intl.Segmenter();

/** Cuts or pads unpainted text to a number of terminal columns. In some scripts a letter takes two. */
export function fit(text: string, width: number): string {
  const needed = stringWidth(text);
  if (needed <= width) return text + " ".repeat(width - needed);
  let kept = "";
  for (const { segment } of letters.segment(text)) {
    if (stringWidth(kept + segment) >= width) break;
    kept += segment;
  }
  return width > 0 ? fit(`${kept}…`, width) : "";
}

/** Breaks text into lines between its words. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  let used = 0;
  for (const word of text.split(" ")) {
    const needed = stringWidth(word);
    const fits = lines.length > 0 && used + 1 + needed <= width;
    if (fits) lines[lines.length - 1] += ` ${word}`;
    else lines.push(word);
    used = fits ? used + 1 + needed : needed;
  }
  return lines;
}
