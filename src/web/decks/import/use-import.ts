import { useState } from "preact/hooks";
import { describeFault } from "../../lib/describe-fault.js";
import { useDropAndPaste } from "../../lib/use-drop-and-paste.js";
import type { Draft } from "../draft.js";
import type { ImportDialogProps } from "./import-dialog.js";
import { readDraft } from "./read-draft.js";

export interface Importer {
  /** For `ImportDialog`, while it should be open. */
  readonly dialog: ImportDialogProps | undefined;
  open(): void;
}

/** Takes questions from the dialog, or from a drop or a paste. `onRead` may refuse them by throwing. */
export function useImport(onRead: (draft: Draft) => void): Importer {
  const [state, setState] = useState<{ isReading?: boolean; refusal?: string }>();
  const read = async (source: File | string): Promise<void> => {
    setState((shown) => shown && { isReading: true });
    try {
      onRead(await readDraft(source));
      setState(undefined);
    } catch (error) {
      setState({ refusal: describeFault(error) });
    }
  };
  useDropAndPaste(read);
  return {
    dialog: state && { ...state, onSource: read, onClose: () => setState(undefined) },
    open: () => setState({}),
  };
}
