import { useEffect, useState } from "preact/hooks";
import type { Design } from "../../boards/design.js";

/** On a larger board, a full redraw would stall every edit. */
export const MOST_SQUARES_REDRAWN = 1000;
const PAUSE_MS = 500;

/** The labels to draw. On a large board they wait for a pause in the typing. */
export function useDrawnLabels({ labels, size }: Design): Design["labels"] {
  const [settled, setSettled] = useState({ labels, size });
  const waits = size > MOST_SQUARES_REDRAWN;
  useEffect(() => {
    if (!waits) return;
    const timer = setTimeout(() => setSettled({ labels, size }), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [labels, size]);
  return waits && settled.size === size ? settled.labels : labels;
}
