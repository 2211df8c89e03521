import { designOf } from "../../boards/design.js";
import { myBoards } from "../../boards/my-boards.js";
import { texts } from "../../lib/texts.js";
import { keepDeck } from "../../setup/open-shared.js";
import { loadSetup, storeSetup } from "../../setup/stored-setup.js";
import { chooseQuestions } from "../../share/choices.js";
import { designHistory } from "../model/history.js";
import { restoreBackup } from "../my-boards/restore.js";
import type { BoardImport } from "./import-board.js";

/** Opens what was imported as a board of its own, so that none is replaced. Returns what there is to say about it. */
export function openImport(result: BoardImport): readonly string[] {
  if ("refusal" in result) return [result.refusal];
  if ("designs" in result) return [restoreBackup(result)];
  const before = myBoards.value.items;
  const board = myBoards.findOrAdd(designOf(result.board, designHistory.value.present.players));
  if (board.id !== designHistory.value.id) designHistory.open(board);
  if (result.deck) {
    // Play leads to the first screen, which must then have these questions picked.
    const questions = keepDeck(result.deck, result.deckWarnings);
    storeSetup({ ...loadSetup(), questions });
    chooseQuestions(questions);
    return [texts.share.openedLesson];
  }
  const isBesideOthers = result.isShared && before.length > 0 && !before.includes(board);
  return isBesideOthers ? [texts.myBoards.openedShared] : result.notes;
}
