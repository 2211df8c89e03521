import type { Board } from "../../engine/board/board.js";
import { isBuiltInEffectName } from "../../engine/effects/built-in.js";
import { terminal, texts } from "../../text/en/index.js";
import { type Ink, type Paint, plain } from "./style.js";
import type { Token } from "./tokens.js";

export interface BoardScene {
  readonly board: Board;
  readonly pieces: readonly { readonly square: number; readonly token: Token }[];
  /** The squares that can be chosen, in the order of their keys. */
  readonly targets: readonly number[];
  /** The square to keep in sight where the whole board does not fit. */
  readonly focus: number;
}

export interface Room {
  readonly width: number;
  readonly height: number;
}

/** Lines of equal width. */
export interface Picture {
  readonly lines: readonly string[];
  readonly width: number;
}

interface Mark {
  readonly text: string;
  readonly ink: Ink;
}

export const INKS = {
  ladder: { text: 22, ground: 157, bold: true },
  snake: { text: 124, ground: 217, bold: true },
  special: { text: 18, ground: 153, bold: true },
  finish: { text: 94, ground: 220, bold: true },
  target: { text: 16, ground: 226, bold: true },
} as const satisfies Record<string, Ink>;

const MARGIN = 2;
const WIDEST_CELL = 10;

/** Draws as much of a board as the room allows. */
export function drawBoard(scene: BoardScene, room: Room, paint: Paint): Picture {
  const { board } = scene;
  const narrowest = Math.max(6, `${board.size}`.length + 3);
  const cellWidth = Math.max(narrowest, Math.min(WIDEST_CELL, Math.floor((room.width - MARGIN) / board.columns)));
  const cellHeight = board.rows * 3 <= room.height ? 3 : 2;
  const focus = board.cellOf(Math.max(1, scene.focus));
  const columns = windowOn(focus.column, board.columns, Math.floor((room.width - MARGIN) / cellWidth));
  const rows = windowOn(focus.row, board.rows, Math.floor(room.height / cellHeight)).reverse();
  const marks = marksOn(board);

  const lines = rows.flatMap((row) => {
    const cells = columns.map((column) => {
      const square = board.squareAt({ row, column });
      if (square === undefined) return [];
      const ground = (row + column) % 2 === 0 ? 230 : 223;
      return drawCell(scene, square, marks.get(square) ?? { text: "", ink: { text: 240, ground } }, cellWidth, paint);
    });
    return Array.from({ length: cellHeight }, (_, line) => {
      const arrow = line > 0 ? " " : row % 2 === 0 ? "→" : "←";
      return `${paint(arrow, { text: 244 })} ${cells.map((cell) => cell[line] ?? " ".repeat(cellWidth)).join("")}`;
    });
  });
  return { lines, width: MARGIN + columns.length * cellWidth };
}

/** The rows or columns to show: as many as fit, around the one in focus. */
function windowOn(focus: number, all: number, fitting: number): number[] {
  const length = Math.max(1, Math.min(all, fitting));
  const first = Math.max(0, Math.min(all - length, focus - Math.floor(length / 2)));
  return Array.from({ length }, (_, step) => first + step);
}

function marksOn(board: Board): Map<number, Mark> {
  const marks = new Map<number, Mark>([[board.size, { text: terminal.screen.finishMark, ink: INKS.finish }]]);
  for (const { from, to } of board.jumps) {
    marks.set(from, to > from ? { text: `▲${to}`, ink: INKS.ladder } : { text: `▼${to}`, ink: INKS.snake });
  }
  for (const { at, effect } of board.squares) {
    const text = isBuiltInEffectName(effect) ? texts.effects[effect].terminalMark : effect;
    marks.set(at, { text, ink: INKS.special });
  }
  return marks;
}

/** Three lines: the number, the mark, and room to spare. Pieces stand on the second, or beside the number. */
function drawCell(scene: BoardScene, square: number, mark: Mark, width: number, paint: Paint): string[] {
  const key = scene.targets.indexOf(square) + 1;
  const ink = key > 0 ? INKS.target : mark.ink;
  const tokens = scene.pieces.filter((piece) => piece.square === square).map(({ token }) => token);
  // Without colours, only a rule can part one cell from the next.
  const edge = paint === plain ? "│" : " ";
  const line = (label: string, standing: readonly Token[]): string => {
    const text = `${edge}${label}`.slice(0, width);
    const pieces = drawTokens(standing, width - text.length, ink, paint);
    return paint(text, ink) + pieces.painted + paint(" ".repeat(width - text.length - pieces.width), ink);
  };
  const label = key > 0 ? `[${key}]` : mark.text;
  if (label === "") return [line(`${square}`, []), line("", tokens), line("", [])];
  return [line(`${square}`, tokens), line(label, []), line("", [])];
}

function drawTokens(
  tokens: readonly Token[],
  room: number,
  ink: Ink,
  paint: Paint,
): { painted: string; width: number } {
  const pad = tokens.length * 3 <= room ? " " : "";
  const shown = tokens.length <= room ? tokens : tokens.slice(0, Math.max(0, room - 1));
  const more = shown.length < tokens.length && room > 0 ? "+" : "";
  return {
    painted: shown.map((token) => paint(pad + token.letter + pad, token.ink)).join("") + paint(more, ink),
    width: shown.length * (1 + 2 * pad.length) + more.length,
  };
}
