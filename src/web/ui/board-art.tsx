// The drawings are markup that src/art has built, with all text escaped.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { drawBoard, type Scene } from "../../art/index.js";
import type { BoardData } from "../../engine/data/board-data.js";
import { describeBoard } from "../../text/describe-board.js";
import { useScene } from "../lib/page-scene.js";
import { useTheme } from "../lib/preferences.js";
import { texts } from "../lib/texts.js";

let lastDrawn = { key: "", markup: "" };

/** A game opens on the board that was just previewed, so the last drawing is kept. */
function drawingOf(board: BoardData, theme: "light" | "dark", scene: Scene): string {
  const key = JSON.stringify([texts.language, theme, scene.name, board]);
  if (key !== lastDrawn.key) lastDrawn = { key, markup: drawBoard(board, { theme, scene, words: texts.boardWords }) };
  return lastDrawn.markup;
}

/** The board as SVG markup, in the page's colours, scene and words. */
export function useBoardDrawing(board: BoardData): string {
  const theme = useTheme();
  const scene = useScene();
  return useMemo(() => drawingOf(board, theme, scene), [board, theme, scene, texts]);
}

/** A picture of a board, with no pieces on it. */
export function BoardArt({ board }: { board: BoardData }): JSX.Element {
  const drawing = useBoardDrawing(board);
  const markup = useMemo(() => ({ __html: drawing }), [drawing]);
  return (
    <div class="board-art" role="img" aria-label={describeBoard(board, texts)}>
      <div aria-hidden="true" dangerouslySetInnerHTML={markup} />
    </div>
  );
}
