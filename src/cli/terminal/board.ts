import type { Board } from "../../engine/board/board.js";
import { jumpKind } from "../../engine/data/board-data.js";
import { isBuiltInEffectName } from "../../engine/effects/built-in.js";
import { terminal } from "../../text/en/index.js";
import { sanitizeToLine } from "../output.js";
import type { Size } from "./screen.js";
import { type Painter, plain, type Style } from "./style.js";
import type { PlayerToken } from "./tokens.js";
import { fit } from "./width.js";

export interface BoardState {
  readonly board: Board;
  readonly pieces: readonly { readonly square: number; readonly token: PlayerToken }[];
  /** The squares that can be chosen, in the order of their keys. */
  readonly targets: readonly number[];
  /** The square to keep in sight where the whole board does not fit. */
  readonly focus: number;
}

/** Lines of equal width. */
export interface TextBlock {
  readonly lines: readonly string[];
  readonly width: number;
}

/** What a square says under its number. */
interface Mark {
  readonly text: string;
  readonly style: Style;
}

export const STYLES = {
  ladder: { colour: 22, background: 157, bold: true },
  snake: { colour: 124, background: 217, bold: true },
  special: { colour: 18, background: 153, bold: true },
  finish: { colour: 94, background: 220, bold: true },
  target: { colour: 16, background: 226, bold: true },
} as const satisfies Record<string, Style>;

const MARGIN = 2;
const WIDEST_CELL = 10;

/** Draws as much of a board as the space allows. */
export function drawBoard(state: BoardState, space: Size, paint: Painter): TextBlock {
  const { board } = state;
  const narrowest = Math.max(6, `${board.size}`.length + 3);
  const cellWidth = Math.max(narrowest, Math.min(WIDEST_CELL, Math.floor((space.width - MARGIN) / board.columns)));
  const cellHeight = board.rows * 3 <= space.height ? 3 : 2;
  const focus = board.cellOf(Math.max(1, state.focus));
  const columns = visibleRange(focus.column, board.columns, Math.floor((space.width - MARGIN) / cellWidth));
  const rows = visibleRange(focus.row, board.rows, Math.floor(space.height / cellHeight)).reverse();
  const marks = marksOn(board);

  const lines = rows.flatMap((row) => {
    const cells = columns.map((column) => {
      const square = board.squareAt({ row, column });
      if (square === undefined) return [];
      const background = (row + column) % 2 === 0 ? 230 : 223;
      return drawCell(
        state,
        square,
        marks.get(square) ?? { text: "", style: { colour: 240, background } },
        cellWidth,
        paint,
      );
    });
    return Array.from({ length: cellHeight }, (_, line) => {
      const arrow = line > 0 ? " " : row % 2 === 0 ? "→" : "←";
      return `${paint(arrow, { colour: 244 })} ${cells.map((cell) => cell[line] ?? " ".repeat(cellWidth)).join("")}`;
    });
  });
  return { lines, width: MARGIN + columns.length * cellWidth };
}

/** The rows or columns to show: as many as fit, around the one in focus. */
function visibleRange(focus: number, all: number, fitting: number): number[] {
  const length = Math.max(1, Math.min(all, fitting));
  const first = Math.max(0, Math.min(all - length, focus - Math.floor(length / 2)));
  return Array.from({ length }, (_, step) => first + step);
}

function marksOn(board: Board): Map<number, Mark> {
  const marks = new Map<number, Mark>([[board.size, { text: terminal.screen.finishMark, style: STYLES.finish }]]);
  for (const jump of board.jumps) {
    const kind = jumpKind(jump);
    marks.set(jump.from, { text: `${kind === "ladder" ? "▲" : "▼"}${jump.to}`, style: STYLES[kind] });
  }
  for (const { at, effect, count = "" } of board.squares) {
    const text = isBuiltInEffectName(effect) ? terminal.effectMarks[effect] : effect;
    marks.set(at, { text: `${text}${count}`, style: STYLES.special });
  }
  return marks;
}

/** Three lines: the number, the mark, and the start of the label. Pieces stand on the second, or beside the number. */
function drawCell(state: BoardState, square: number, mark: Mark, width: number, paint: Painter): string[] {
  const key = state.targets.indexOf(square) + 1;
  const style = key > 0 ? STYLES.target : mark.style;
  const tokens = state.pieces.filter((piece) => piece.square === square).map(({ token }) => token);
  // Without colours, only a line can separate one cell from the next.
  const edge = paint === plain ? "│" : " ";
  const line = (label: string, here: readonly PlayerToken[]): string => {
    const text = `${edge}${label}`.slice(0, width);
    const pieces = drawTokens(here, width - text.length, style, paint);
    return paint(text, style) + pieces.painted + paint(" ".repeat(width - text.length - pieces.width), style);
  };
  const markText = key > 0 ? `[${key}]` : mark.text;
  const label = paint(edge + fit(sanitizeToLine(state.board.labelAt(square) ?? ""), width - 1), style);
  if (markText !== "") return [line(`${square}`, tokens), line(markText, []), label];
  // The third line is not always shown, so the label moves up where there is room.
  return tokens.length > 0
    ? [line(`${square}`, []), line("", tokens), label]
    : [line(`${square}`, []), label, line("", [])];
}

function drawTokens(
  tokens: readonly PlayerToken[],
  space: number,
  style: Style,
  paint: Painter,
): { painted: string; width: number } {
  const pad = tokens.length * 3 <= space ? " " : "";
  const shown = tokens.length <= space ? tokens : tokens.slice(0, Math.max(0, space - 1));
  const more = shown.length < tokens.length && space > 0 ? "+" : "";
  return {
    painted: shown.map((token) => paint(pad + token.letter + pad, token.style)).join("") + paint(more, style),
    width: shown.length * (1 + 2 * pad.length) + more.length,
  };
}
