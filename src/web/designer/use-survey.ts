import { useMemo } from "preact/hooks";
import { texts } from "../../text/en/index.js";
import { useAnswer } from "../odds/run-job.js";
import { isLight, type Survey, survey } from "../odds/board-analysis.js";
import { boardOf, type Design } from "./design.js";

const NO_WORKER: Survey = { faults: [{ code: "limit", message: texts.trouble.noWorker, squares: [] }], figures: null };
const MOST_REMEMBERED = 12;
/** Each board is next wanted as the one before a change, and again on undo. */
const remembered = new Map<string, Survey>();

/**
 * The survey of exactly this design, or undefined while a worker is still on it. An older one is never returned,
 * so stale figures cannot be shown. A light board is surveyed at once, in the frame that draws it.
 */
export function useSurvey(design: Design | null | undefined): Survey | undefined {
  const key = useMemo(
    () => (design ? JSON.stringify({ board: { ...boardOf(design), name: undefined }, players: design.players }) : ""),
    [design],
  );
  const atOnce = useMemo(() => (key ? (remembered.get(key) ?? surveyIfLight(key)) : undefined), [key]);
  const { value, isCurrent } = useAnswer("survey", atOnce || !key ? undefined : key, () => JSON.parse(key));
  if (!atOnce && !(key && isCurrent)) return undefined;
  const found = atOnce ?? value;
  if (found) remember(key, found);
  return found ?? NO_WORKER;
}

function surveyIfLight(key: string): Survey | undefined {
  const subject = JSON.parse(key);
  return isLight(subject) ? survey(subject) : undefined;
}

function remember(key: string, found: Survey): void {
  remembered.delete(key);
  remembered.set(key, found);
  for (const old of [...remembered.keys()].slice(0, -MOST_REMEMBERED)) remembered.delete(old);
}
