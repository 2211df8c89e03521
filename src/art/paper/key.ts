// The key: a printed list of the labels that are too long for their squares.

import type { Label } from "../../engine/data/board-data.js";
import { directionOf, lineHeightInEms } from "../labels/measure.js";
import { lettersOf, wordsOf, wrap } from "../labels/wrap.js";
import { scriptStyle } from "../parts/lettering.js";
import { drawAt, text } from "../svg.js";

/** Markup that is drawn from its top left corner. */
export interface Block {
  readonly markup: string;
  readonly height: number;
}

const HEADING = { size: 42, height: 66 };
const FONT_SIZE = 34;
const NUMBER_WIDTH = 100;
const ENTRY_GAP = 12;
const COLUMN_GAP = 50;

/** Lays labels out down two columns under a heading, in as many blocks of at most `height` as they need. */
export function drawKey(labels: readonly Label[], heading: string, width: number, height: number): Block[] {
  if (labels.length === 0) return [];
  const columnHeight = height - HEADING.height;
  const title = text(heading, {
    x: width / 2,
    y: HEADING.size,
    "font-size": HEADING.size,
    "text-anchor": "middle",
    ...scriptStyle(heading),
  });
  const columnWidth = (width - COLUMN_GAP) / 2;
  const rest = labels.map((label) => drawEntry(label, columnWidth));
  const blocks: Block[] = [];
  while (rest.length > 0) {
    // The last block's columns are made about equal.
    const first = takeColumn(rest, columnHeight, heightOf(rest) / 2);
    const second = takeColumn(rest, columnHeight, Infinity);
    const columns = [first, second].map(({ markup }, index) =>
      drawAt({ x: index * (columnWidth + COLUMN_GAP), y: HEADING.height }, "", markup),
    );
    blocks.push({
      markup: title + columns.join(""),
      height: HEADING.height + Math.max(first.height, second.height),
    });
  }
  return blocks;
}

/** Removes entries from the front and stacks them, to about the `wanted` height and never past `most`. */
function takeColumn(entries: Block[], most: number, wanted: number): Block {
  let [markup, height] = ["", 0];
  for (const next of [...entries]) {
    if (height > 0 && (height + next.height / 2 > wanted || height + next.height > most)) break;
    markup += drawAt({ x: 0, y: height }, "", next.markup);
    height += next.height;
    entries.shift();
  }
  return { markup, height };
}

function heightOf(blocks: readonly Block[]): number {
  return blocks.reduce((sum, { height }) => sum + height, 0);
}

function drawEntry({ at, text: words }: Label, width: number): Block {
  const ems = (width - NUMBER_WIDTH) / FONT_SIZE;
  const runs = wordsOf(words).flatMap((word) => (word.width > ems ? lettersOf(word) : word));
  const lines = wrap(runs, ems);
  const lineHeight = FONT_SIZE * Math.max(1.3, lineHeightInEms(words));
  const direction = directionOf(words);
  // A right-to-left entry is mirrored, so that its number is still where its reading begins.
  const write = (line: string, indent: number, row: number, more = {}): string =>
    text(line, {
      x: direction === "rtl" ? width - indent : indent,
      y: (row + 0.8) * lineHeight,
      "font-size": FONT_SIZE,
      "text-anchor": "start",
      direction,
      ...more,
    });
  return {
    markup:
      write(String(at), 0, 0, { "text-decoration": "underline" }) +
      lines.map((line, row) => write(line.text, NUMBER_WIDTH, row)).join(""),
    height: lines.length * lineHeight + ENTRY_GAP,
  };
}
