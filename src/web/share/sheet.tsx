import "../styles/print.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { drawSheet, type SheetWarning } from "../../art/sheet.js";
import { LaddersError } from "../../engine/common/errors.js";
import type { BoardData } from "../../engine/data/board-data.js";
import { rulesInForce } from "../../engine/data/rules.js";
import { checkBoard } from "../../engine/validation/check-board.js";
import { describeFault } from "../../text/describe-fault.js";
import { describeRules } from "../../text/describe-rules.js";
import { texts } from "../../text/en/index.js";
import { boardOf, type Design } from "../boards/design.js";

export function sheetOf(board: BoardData, savesInk: boolean): string {
  return drawSheet(board, {
    theme: savesInk ? "ink" : "light",
    title: board.name ?? texts.title,
    rules: describeRules(board, texts),
    words: texts.boardWords,
    warning: warningFor(board),
  });
}

/** The browser's own Print works on any draft, so a board that cannot be played must say so itself. */
function warningFor(board: BoardData): SheetWarning | undefined {
  try {
    checkBoard(board);
    return undefined;
  } catch (error) {
    const fault = error instanceof LaddersError ? error.faults[0] : undefined;
    if (!fault) throw error;
    const words = texts.faults.onPaper;
    const reason = describeFault(fault, texts);
    if (fault.code !== "unwinnable") return { heading: words.faulty, reason };
    const trapsStart = fault.squares.includes(rulesInForce(board.rules).start);
    return { heading: trapsStart ? words.unwinnable : words.hasTrap, reason };
  }
}

/** The only element that is printed. It is drawn when printing begins, whether by our button or the browser's. */
export function PrintedSheet({ design, savesInk }: { design: Design; savesInk: boolean }): JSX.Element {
  const paper = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const draw = (): void => {
      if (paper.current) paper.current.innerHTML = sheetOf(boardOf(design), savesInk);
    };
    const printing = matchMedia("print");
    addEventListener("beforeprint", draw);
    printing.addEventListener("change", draw);
    return () => {
      removeEventListener("beforeprint", draw);
      printing.removeEventListener("change", draw);
    };
  }, [design, savesInk]);
  return <div ref={paper} class="sheet" />;
}

/** About 300 dots an inch. */
const PNG_WIDTH = 2220;

export async function pngOf(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = Object.assign(document.createElement("canvas"), {
    width: PNG_WIDTH,
    height: (PNG_WIDTH * image.height) / image.width,
  });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error(texts.designer.share.noPicture)))),
  );
}
