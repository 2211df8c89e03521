import type { BoardData } from "../engine/data/board-data.js";
import { type BoardWords, drawBoard } from "./board.js";
import { geometryOf } from "./geometry.js";
import { keyedLabels } from "./labels/fit.js";
import { type Block, drawKey } from "./labels/key.js";
import { FONT, LETTER_WIDTH } from "./parts/lettering.js";
import { drawPicture, PICTURES } from "./pictures/pictures.js";
import { drawAt, element, group, line, oval, strokeStyle, text } from "./svg.js";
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
const WIDTH = PAGE.width - 2 * PAGE_MARGIN;
/** A taller key would leave the board too small, so it gets pages of its own. */
const TALLEST_KEY_BESIDE_BOARD = 480;
const TITLE_HEIGHT = 140;
const TITLE_SIZE = 96;
const LONGEST_TITLE = 70;
const RULE_SIZE = 34;
const RULE_LINE_HEIGHT = 46;
const GAP = 30;
const WARNING = { headingSize: 62, headingHeight: 100, colour: "#c4122b" };
/** A piece is as wide as a square allows, but never too small to cut out. */
const PIECE = { smallest: 100, largest: 210, count: 6 };

/** The sheet as one drawing, for a file. Any pages that the key needs hang below the first. */
export function drawSheet(board: BoardData, options: SheetOptions): string {
  return paper(pagesOf(board, options), options.theme);
}

/** A page to print and play from, with the title, the board, the rules and pieces to cut out. A long key follows it. */
export function drawSheetPages(board: BoardData, options: SheetOptions): string[] {
  return pagesOf(board, options).map((page) => paper([page], options.theme));
}

function pagesOf(board: BoardData, options: SheetOptions): string[] {
  const key = drawKey(keyedLabels(board), options.words.key, WIDTH, PAGE.height - 2 * PAGE_MARGIN);
  const [first] = key;
  if (!first || (key.length === 1 && first.height <= TALLEST_KEY_BESIDE_BOARD))
    return [boardPage(board, options, first)];
  const keyPage = ({ markup }: Block): string =>
    writing(THEMES[options.theme], drawAt({ x: PAGE_MARGIN, y: PAGE_MARGIN }, "", markup));
  return [boardPage(board, options), ...key.map(keyPage)];
}

function paper(pages: readonly string[], theme: ThemeName): string {
  const [width, height] = [PAGE.width, pages.length * PAGE.height];
  return element(
    "svg",
    {
      xmlns: "http://www.w3.org/2000/svg",
      viewBox: `0 0 ${width} ${height}`,
      width: `${width / 10}mm`,
      height: `${height / 10}mm`,
    },
    element("rect", { width, height, fill: theme === "dark" ? THEMES.dark.background : WHITE }),
    ...pages.map((page, index) => (index === 0 ? page : drawAt({ x: 0, y: index * PAGE.height }, "", page))),
  );
}

function boardPage(board: BoardData, { theme: name, title, rules, words, warning }: SheetOptions, key?: Block): string {
  const theme = THEMES[name];
  const lines = wrapText(rules.join(" "), WIDTH);
  const box = warning ? drawWarning(warning, WIDTH, theme) : { markup: "", height: 0 };
  const boardTop = TITLE_HEIGHT + box.height;
  const drawing = geometryOf(board);
  const keyHeight = key ? key.height + GAP : 0;
  const freeHeight = PAGE.height - boardTop - keyHeight - lines.length * RULE_LINE_HEIGHT - 3 * GAP - PAGE_MARGIN;
  const pieceSize = Math.min(
    PIECE.largest,
    Math.max(PIECE.smallest, 75 * Math.min(WIDTH / drawing.width, freeHeight / drawing.height)),
  );
  const scale = Math.min(WIDTH / drawing.width, (freeHeight - pieceSize) / drawing.height);
  const boardHeight = scale * drawing.height;
  const keyTop = boardTop + boardHeight + GAP;
  const rulesTop = keyTop + keyHeight;

  return [
    nestedSvg(PAGE_MARGIN, boardTop, WIDTH, boardHeight, drawBoard(board, { theme: name, words, isForPaper: true })),
    writing(
      theme,
      drawTitle(title, WIDTH),
      box.markup,
      key ? drawAt({ x: PAGE_MARGIN, y: keyTop }, "", key.markup) : "",
      drawLines(lines, rulesTop),
    ),
    drawPieces(rulesTop + lines.length * RULE_LINE_HEIGHT + 1.5 * GAP, pieceSize, theme),
  ].join("");
}

function writing(theme: Theme, ...markup: readonly string[]): string {
  return group({ ...FONT, fill: theme.text, "text-anchor": "middle" }, ...markup);
}

function drawPieces(top: number, size: number, theme: Theme): string {
  const pieces = PICTURES.slice(0, PIECE.count).map((picture, index) => {
    const x = PAGE.width / 2 + (index - (PIECE.count - 1) / 2) * (size + 2 * GAP);
    const cut = line(oval(x, top + size / 2, size / 2 + 10), theme.text, 2, { "stroke-dasharray": "9 9" });
    return cut + nestedSvg(x - size / 2, top, size, size, drawPicture(picture, theme.isInk ? "ink" : "colour"));
  });
  return pieces.join("");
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
