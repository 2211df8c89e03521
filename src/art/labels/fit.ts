import { Grid } from "../../engine/board/grid.js";
import { isWhole } from "../../engine/common/unchecked.js";
import type { BoardData, Label } from "../../engine/data/board-data.js";
import { lineHeightInEms } from "./measure.js";
import { type Run, withEllipsis, wordsOf, wrap } from "./wrap.js";

/** The part of a square that its label may fill, measured down from the square's middle. */
interface Room {
  readonly top: number;
  readonly bottom: number;
}

export interface FittedLabel extends Label, Room {
  readonly lines: readonly Run[];
  readonly fontSize: number;
  /** Whether the square shows only the beginning, so that the key must list the whole. */
  readonly isKeyed: boolean;
}

const WIDTH = 86;
/** The number lies above the label, and so does a badge or a jump's end, which is taller. */
const TOP = { belowNumber: -18, belowDrawing: -10 };
/** A caption, or on paper a jump's tag, lies below the label. */
const BOTTOM = { atEdge: 44, aboveCaption: 28 };
const FONT_SIZES = [42, 36, 31, 27, 24, 22, 20, 18, 16.5, 15, 14, 13, 12, 11, 10];
/** No label is made smaller than this for the sake of matching the others. */
const USUAL_SIZE = 24;

/** The labels that can be drawn, which leaves out those that a draft has misplaced or left blank. */
export function drawableLabels({ labels = [], size }: BoardData): Label[] {
  return labels.filter(({ at, text }) => isWhole(at, 1, size) && /[^\s\p{Cc}]/u.test(text));
}

/** Breaks each label into lines, at the largest size that its square has room for. */
export function fitLabels(board: BoardData): FittedLabel[] {
  const { rows, columns } = new Grid(board.size, board.columns);
  // The fewer the squares, the larger each is shown. On paper this is about 7 points for the classic board.
  const smallest = Math.min(15, 1.3 * Math.max(rows, columns));
  const fontSizes = FONT_SIZES.filter((size) => size >= smallest);
  const { jumps, squares = [] } = board;
  const captioned = new Set([board.size, ...squares.map(({ at }) => at), ...jumps.map(({ from }) => from)]);
  const jumpEnds = new Set(jumps.map(({ to }) => to));

  const fitted = drawableLabels(board).map((label) => {
    const top = captioned.has(label.at) || jumpEnds.has(label.at) ? TOP.belowDrawing : TOP.belowNumber;
    return fitLabel(label, { top, bottom: captioned.has(label.at) ? BOTTOM.aboveCaption : BOTTOM.atEdge }, fontSizes);
  });

  // A list of words looks best in one size, so short ones come down to a size that most of the others reach.
  const sizes = fitted.map(({ fontSize }) => fontSize).sort((a, b) => a - b);
  const largest = Math.max(USUAL_SIZE, sizes[Math.floor(sizes.length / 4)] ?? 0);
  return fitted.map((label) => ({ ...label, fontSize: Math.min(largest, label.fontSize) }));
}

/** The labels that are too long for their squares, in the order of the squares. They are the same on screen and paper. */
export function keyedLabels(board: BoardData): Label[] {
  const keyed = fitLabels(board).filter(({ isKeyed }) => isKeyed);
  return keyed.map(({ at, text }) => ({ at, text })).sort((a, b) => a.at - b.at);
}

function fitLabel(label: Label, room: Room, fontSizes: readonly number[]): FittedLabel {
  const words = wordsOf(label.text);
  const height = (room.bottom - room.top) / lineHeightInEms(label.text);
  for (const fontSize of fontSizes) {
    const lines = wrap(words, WIDTH / fontSize);
    const fits = lines.length * fontSize <= height && lines.every(({ width }) => width * fontSize <= WIDTH);
    if (fits) return { ...label, ...room, lines, fontSize, isKeyed: false };
  }

  const fontSize = Math.min(...fontSizes);
  const width = WIDTH / fontSize;
  const shown = wrap(words, width).slice(0, Math.min(2, height / fontSize));
  const last = shown.findIndex((line, index) => line.width > width || index === shown.length - 1);
  const lines = shown.slice(0, last + 1).map((line, index) => (index === last ? withEllipsis(line, width) : line));
  return { ...label, ...room, lines, fontSize, isKeyed: true };
}
