// The printed board, in the page's words and scene.

import { drawSheet, drawSheetPages, type SheetOptions, type SheetWarning } from "../../../art/paper/sheet.js";
import type { ThemeName } from "../../../art/themes.js";
import { LaddersError } from "../../../engine/common/errors.js";
import type { BoardData } from "../../../engine/data/board-data.js";
import { rulesInForce } from "../../../engine/data/rules.js";
import { checkBoard } from "../../../engine/validation/check-board.js";
import { boardNameOf } from "../../../text/describe-board.js";
import { describeRules } from "../../../text/describe-rules.js";
import { describeFault } from "../../lib/describe-fault.js";
import { pageScene } from "../../lib/page-scene.js";
import { texts } from "../../lib/texts.js";

/** The board with its key, as one drawing for a file. */
export function sheetOf(board: BoardData, theme: ThemeName): string {
  return drawSheet(board, sheetOptions(board, theme, []));
}

export function sheetPagesOf(board: BoardData, theme: ThemeName, moreRules: readonly string[]): string[] {
  return drawSheetPages(board, sheetOptions(board, theme, moreRules));
}

function sheetOptions(board: BoardData, theme: ThemeName, moreRules: readonly string[]): SheetOptions {
  return {
    theme,
    scene: pageScene.value.scene,
    title: boardNameOf(board, texts) ?? texts.title,
    rules: [...describeRules(board, texts), ...moreRules],
    words: texts.boardWords,
    warning: warningFor(board),
  };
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
    const reason = describeFault(fault);
    if (fault.code !== "unwinnable") return { heading: words.faulty, reason };
    const trapsStart = fault.squares.includes(rulesInForce(board.rules).start);
    return { heading: trapsStart ? words.unwinnable : words.hasTrap, reason };
  }
}
