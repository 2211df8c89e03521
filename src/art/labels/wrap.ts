import { widthInEms } from "./measure.js";

/** Text that stays on one line, and its width in ems. `space` is what follows it, unless the line ends there. */
export interface Run {
  readonly text: string;
  readonly width: number;
  readonly space: string;
}

/** Emoji, and the letters and opening brackets of scripts that put no spaces between words. */
const UNSPACED = /^(?:\p{ExtPict}|\p{RI}|（|(?=[\p{L}\p{Ps}])[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3008-\u9fff])/u;
const ENDS_IN_BREAK = /(?: |\p{L}[-/])$/u;
const ENDS_IN_OPENING_MARK = /[\p{Ps}\p{Pi}]$/u;
const SPACE_WIDTH = widthInEms(" ");

const segmenters: Partial<Record<"word" | "grapheme", Intl.Segmenter>> = {};

function segmentsOf(text: string, granularity: "word" | "grapheme"): string[] {
  segmenters[granularity] ??= new Intl.Segmenter("en", { granularity });
  return Array.from(segmenters[granularity].segment(text), ({ segment }) => segment);
}

function runOf(spaced: string): Run {
  const text = spaced.trimEnd();
  return { text, width: widthInEms(text), space: spaced.slice(text.length) };
}

/** Splits text wherever a line may break. Punctuation stays with its word. */
export function wordsOf(text: string): Run[] {
  const words: string[] = [];
  for (const segment of segmentsOf(text.replace(/[ \p{Cc}]+/gu, " ").trim(), "word")) {
    const last = words.at(-1) ?? " ";
    const mayBreak = ENDS_IN_BREAK.test(last) || (UNSPACED.test(segment) && !ENDS_IN_OPENING_MARK.test(last));
    words.push(mayBreak && segment !== " " ? segment : words.pop() + segment);
  }
  return words.map(runOf);
}

/** Splits text into graphemes, for a word that is wider than any line. */
export function lettersOf({ text, space }: Run): Run[] {
  return segmentsOf(text + space, "grapheme").map(runOf);
}

/** Fills lines of `width` ems. A run that is wider than that gets a line of its own. */
export function wrap(runs: readonly Run[], width: number): Run[] {
  const lines: Run[] = [];
  for (const run of runs) {
    const line = lines.at(-1);
    const joinedWidth = line ? line.width + line.space.length * SPACE_WIDTH + run.width : Infinity;
    if (!line || joinedWidth > width) lines.push(run);
    else lines[lines.length - 1] = { ...run, text: line.text + line.space + run.text, width: joinedWidth };
  }
  return lines;
}

/** As much of a line as fits in `width` ems with an ellipsis after it. */
export function withEllipsis(line: Run, width: number): Run {
  const [kept] = wrap(lettersOf(line), width - widthInEms("…"));
  return runOf(`${kept?.text.trimEnd()}…`);
}
