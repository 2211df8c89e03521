import { useLayoutEffect } from "preact/hooks";
import { LaddersError } from "../../../engine/common/errors.js";
import { parseLinkCode } from "../../../formats/link/link.js";
import { texts } from "../../../text/en/index.js";
import { DESIGNER_HASH } from "../../lib/links.js";
import { designHistory } from "../model/history.js";
import { type ImportResult, importBoard } from "./import-board.js";

/** Imports a board from a share link, a dropped file, or text pasted outside any field. */
export function usePageImports(linkCode: string | undefined, onImport: (result: ImportResult) => void): void {
  useLayoutEffect(() => {
    if (linkCode === undefined) return;
    try {
      const hasOwnWork = designHistory.value.past.length > 0;
      onImport({ board: parseLinkCode(linkCode), notes: hasOwnWork ? [texts.designer.openedOver] : [] });
    } catch (error) {
      if (!(error instanceof LaddersError)) throw error;
      onImport({ refusal: error.message });
    }
    // Otherwise a reload would open the link again, over the edits made since.
    location.replace(DESIGNER_HASH);
  }, [linkCode]);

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
