import { useMemo } from "preact/hooks";
import { useAnswer } from "../odds/ask.js";
import { isLight, type Survey, survey } from "../odds/survey.js";
import { boardOf, type Design } from "./design.js";

/**
 * The survey of exactly this design, or undefined while a worker is still on it. An older one is never returned,
 * so stale figures cannot be shown. A light board is surveyed at once, in the frame that draws it.
 */
export function useSurvey(design: Design | null | undefined): Survey | undefined {
  const key = design
    ? JSON.stringify({ board: { ...boardOf(design), name: undefined }, players: design.players })
    : undefined;
  const atOnce = useMemo(() => {
    const subject = key && JSON.parse(key);
    return subject && isLight(subject) ? survey(subject) : undefined;
  }, [key]);
  const { value, isCurrent } = useAnswer("survey", atOnce ? undefined : key, () => JSON.parse(key ?? ""));
  return atOnce ?? (isCurrent ? (value ?? { faults: [], figures: null }) : undefined);
}
