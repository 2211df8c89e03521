import { useMemo } from "preact/hooks";
import { boardOf, type Design } from "../../boards/design.js";
import { texts } from "../../lib/texts.js";
import { analyzeBoard, type BoardAnalysis, isQuickToAnalyze, QUICK_EFFORT } from "../../odds/board-analysis.js";
import { useJobResult } from "../../odds/run-job.js";
import { withoutLabels } from "./labels.js";

const CACHE_SIZE = 12;
/** Recent analyses are needed again: as the baseline for the next change, and on undo. */
const cache = new Map<string, BoardAnalysis>();

/**
 * The analysis of exactly this design, or undefined while the worker is still on it, so stale figures are never
 * shown. A small board is analysed at once, in the frame that draws it.
 */
export function useAnalysis(design: Design | null | undefined): BoardAnalysis | undefined {
  const key = useMemo(() => (design ? keyOf(design) : ""), [design]);
  const immediate = useMemo(() => (key ? (cache.get(key) ?? analyzeIfQuick(key)) : undefined), [key]);
  const { value, isCurrent } = useJobResult("analyzeBoard", immediate || !key ? undefined : key, () => JSON.parse(key));
  const noWorker = useMemo(
    (): BoardAnalysis => ({ faults: [{ code: "limit", message: texts.trouble.noWorker, squares: [] }], figures: null }),
    [texts],
  );
  if (!immediate && !(key && isCurrent)) return undefined;
  const found = immediate ?? value;
  if (found) addToCache(key, found);
  return found ?? noWorker;
}

/** The name and the labels never change play, so typing them needs no new analysis, and a drag need not check them. */
function keyOf(design: Design): string {
  return JSON.stringify({ board: boardOf(withoutLabels({ ...design, name: "" })), players: design.players });
}

function analyzeIfQuick(key: string): BoardAnalysis | undefined {
  const subject = JSON.parse(key);
  return isQuickToAnalyze(subject) ? analyzeBoard(subject, QUICK_EFFORT) : undefined;
}

function addToCache(key: string, found: BoardAnalysis): void {
  cache.delete(key);
  cache.set(key, found);
  for (const old of [...cache.keys()].slice(0, -CACHE_SIZE)) cache.delete(old);
}
