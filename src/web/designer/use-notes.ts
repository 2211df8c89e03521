import { useLayoutEffect, useState } from "preact/hooks";
import type { Design } from "../boards/design.js";
import { myBoards } from "../boards/my-boards.js";
import { useObservable } from "../lib/observable.js";
import { texts } from "../lib/texts.js";
import { designHistory } from "./model/history.js";

export interface DesignerNotes {
  readonly notes: readonly string[];
  /** Shows notes about the design that is open now. They go when it is edited, or another is opened. */
  showNotes(notes: readonly string[]): void;
  dismissNotes(): void;
}

/** What the designer has to say about an import, and about how the work is being kept. */
export function useNotes(): DesignerNotes {
  const { present, wasCopied } = useObservable(designHistory);
  const { isSaved } = useObservable(myBoards);
  const [shown, setShown] = useState<{ notes: readonly string[]; design: Design }>();
  const [isWarningDismissed, setWarningDismissed] = useState(false);
  useLayoutEffect(() => setWarningDismissed(false), [isSaved, wasCopied]);
  // Undo would otherwise bring old notes back with the design.
  useLayoutEffect(
    () => setShown((last) => (last?.design === designHistory.value.present ? last : undefined)),
    [present],
  );

  const warnings = [...(isSaved ? [] : [texts.myBoards.notKept]), ...(wasCopied ? [texts.myBoards.keptBoth] : [])];
  return {
    notes: [...(shown?.notes ?? []), ...(isWarningDismissed ? [] : warnings)],
    showNotes: (notes) => setShown({ notes, design: designHistory.value.present }),
    dismissNotes() {
      setShown(undefined);
      setWarningDismissed(true);
    },
  };
}
