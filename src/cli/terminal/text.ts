import stringWidth from "string-width";

const letters = new Intl.Segmenter();

/** Cuts or pads unpainted text to a number of terminal columns. Some scripts take two a letter. */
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
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && stringWidth(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}
