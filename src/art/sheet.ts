import type { BoardData } from "../engine/data/board-data.js";
import { type BoardWords, drawBoard } from "./board.js";
import { geometryOf } from "./geometry.js";
import { FONT, LETTER_WIDTH } from "./parts/labels.js";
import { drawPicture, PICTURES } from "./pictures/pictures.js";
import { element, group, line, oval, strokeStyle, text } from "./svg.js";
import { THEMES, type Theme, type ThemeName, WHITE } from "./themes.js";

export interface SheetOptions {
  readonly theme: ThemeName;
  readonly title: string;
  /** How to play, a sentence each. */
  readonly rules: readonly string[];
  readonly words: BoardWords;
  readonly warning?: SheetWarning | undefined;
}

/** Says, in a box above the board, why it cannot be played. */
export interface SheetWarning {
  readonly heading: string;
  readonly reason: string;
}

/** In tenths of a millimetre: what fits within the margins of both A4 and Letter. */
const PAGE = { width: 1880, height: 2540 };
const PAGE_MARGIN = 20;
const TITLE_HEIGHT = 140;
const TITLE_SIZE = 96;
const LONGEST_TITLE = 70;
const RULE_SIZE = 34;
const RULE_LINE_HEIGHT = 46;
const GAP = 30;
const WARNING = { headingSize: 62, headingHeight: 100, colour: "#c4122b" };
/** A piece is as wide as a square allows, but never too small to cut out. */
const PIECE = { smallest: 100, largest: 210, count: 6 };

/** One page to print and play from: the title, the board, the rules, and pieces to cut out. */
export function drawSheet(board: BoardData, { theme: name, title, rules, words, warning }: SheetOptions): string {
  const theme = THEMES[name];
  const width = PAGE.width - 2 * PAGE_MARGIN;
  const lines = wrapText(rules.join(" "), width);
  const box = warning ? drawWarning(warning, width, theme) : { markup: "", height: 0 };
  const boardTop = TITLE_HEIGHT + box.height;
  const drawing = geometryOf(board);
  const freeHeight = PAGE.height - boardTop - lines.length * RULE_LINE_HEIGHT - 3 * GAP - PAGE_MARGIN;
  const pieceSize = Math.min(
    PIECE.largest,
    Math.max(PIECE.smallest, 75 * Math.min(width / drawing.width, freeHeight / drawing.height)),
  );
  const scale = Math.min(width / drawing.width, (freeHeight - pieceSize) / drawing.height);
  const boardHeight = scale * drawing.height;
  const rulesTop = boardTop + boardHeight + GAP;
  const piecesTop = rulesTop + lines.length * RULE_LINE_HEIGHT + 1.5 * GAP;

  return element(
    "svg",
    {
      xmlns: "http://www.w3.org/2000/svg",
      viewBox: `0 0 ${PAGE.width} ${PAGE.height}`,
      width: `${PAGE.width / 10}mm`,
      height: `${PAGE.height / 10}mm`,
    },
    element("rect", { ...PAGE, fill: name === "dark" ? theme.background : WHITE }),
    nestedSvg(PAGE_MARGIN, boardTop, width, boardHeight, drawBoard(board, { theme: name, words, isForPaper: true })),
    group(
      { ...FONT, fill: theme.text, "text-anchor": "middle" },
      drawTitle(title, width),
      box.markup,
      drawLines(lines, rulesTop),
    ),
    ...PICTURES.slice(0, PIECE.count).map((picture, index) => {
      const x = PAGE.width / 2 + (index - (PIECE.count - 1) / 2) * (pieceSize + 2 * GAP);
      const cut = line(oval(x, piecesTop + pieceSize / 2, pieceSize / 2 + 10), theme.text, 2, {
        "stroke-dasharray": "9 9",
      });
      return (
        cut +
        nestedSvg(
          x - pieceSize / 2,
          piecesTop,
          pieceSize,
          pieceSize,
          drawPicture(picture, theme.isInk ? "ink" : "colour"),
        )
      );
    }),
  );
}

function nestedSvg(x: number, y: number, width: number, height: number, drawing: string): string {
  return element("svg", { x, y, width, height }, drawing);
}

function drawTitle(title: string, width: number): string {
  const letters = [...title];
  const shown = letters.length > LONGEST_TITLE ? [...letters.slice(0, LONGEST_TITLE), "…"] : letters;
  // From U+2E80 on, as in Chinese, a character is about as wide as the font size.
  const widthInEms = shown.reduce((sum, letter) => sum + (letter > "\u2e7f" ? 1 : LETTER_WIDTH + 0.06), 0);
  return text(shown.join(""), {
    x: PAGE.width / 2,
    y: 0.72 * TITLE_HEIGHT,
    "font-size": Math.min(TITLE_SIZE, width / widthInEms),
  });
}

/** `height` includes the gap under the box. */
function drawWarning(
  { heading, reason }: SheetWarning,
  width: number,
  theme: Theme,
): { markup: string; height: number } {
  const lines = wrapText(reason, width - 2 * GAP);
  const height = WARNING.headingHeight + lines.length * RULE_LINE_HEIGHT + GAP;
  const colour = theme.isInk ? theme.text : WARNING.colour;
  const frame = { x: PAGE_MARGIN, y: TITLE_HEIGHT, width, height, rx: GAP, fill: "none", ...strokeStyle(colour, 8) };
  const baseline = TITLE_HEIGHT + 0.8 * WARNING.headingHeight;
  const markup =
    element("rect", frame) +
    text(heading, { x: PAGE.width / 2, y: baseline, "font-size": WARNING.headingSize, fill: colour }) +
    drawLines(lines, TITLE_HEIGHT + WARNING.headingHeight);
  return { markup, height: height + GAP };
}

function drawLines(lines: readonly string[], top: number): string {
  return lines
    .map((row, index) =>
      text(row, { x: PAGE.width / 2, y: top + (index + 0.8) * RULE_LINE_HEIGHT, "font-size": RULE_SIZE }),
    )
    .join("");
}

function wrapText(words: string, width: number): string[] {
  const letters = Math.floor(width / (RULE_SIZE * 0.55));
  return words.match(new RegExp(`\\S.{0,${letters - 1}}(?= |$)`, "g")) ?? [];
}
