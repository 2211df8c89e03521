import { useLayoutEffect } from "preact/hooks";
import { myBoards } from "../../boards/my-boards.js";
import { replacePlace } from "../../lib/browser-history.js";
import { DESIGNER_HASH } from "../../lib/links.js";
import { designHistory } from "../model/history.js";
import { type ImportResult, importBoard, importLinkCode } from "./import-board.js";

/** Opens the board that the address names, a dropped file, or text pasted outside any field. */
export function usePageImports(
  linkCode: string | undefined,
  boardId: string | undefined,
  onImport: (result: ImportResult) => void,
): void {
  useLayoutEffect(() => {
    if (linkCode === undefined && boardId === undefined) return;
    const named = myBoards.value.items.find(({ id }) => id === boardId);
    if (named) designHistory.open(named);
    if (linkCode !== undefined) onImport(importLinkCode(linkCode));
    // Otherwise a reload would open that board again, whichever had been opened since.
    replacePlace({ hash: DESIGNER_HASH });
  }, [linkCode, boardId]);

  useLayoutEffect(() => {
    const listening = new AbortController();
    const handleImport = (event: Event, data: DataTransfer | null): void => {
      const isInField = event.target instanceof Element && event.target.closest("input, textarea");
      const source = data?.files[0] ?? (isInField ? undefined : data?.getData("text/plain"));
      if (!source) return;
      event.preventDefault();
      void importBoard(source).then(onImport);
    };
    const { signal } = listening;
    addEventListener("dragover", (event) => event.preventDefault(), { signal });
    addEventListener("drop", (event) => handleImport(event, event.dataTransfer), { signal });
    addEventListener("paste", (event) => handleImport(event, event.clipboardData), { signal });
    return () => listening.abort();
  });
}
