import { useMemo, useRef } from "preact/hooks";
import type { RacePlayer } from "../../../protocol/race-wire.js";
import { type Change, changesBetween, LONG_GAP_MS } from "./changes.js";

/** Snapshots that follow the end of a gap this closely were held up by it, since the server sends one a second. */
const CATCH_UP_MS = 700;

/** What the latest snapshot changed. The first has no changes, and nor has one that comes while the tab is hidden. */
export function useChanges(players: readonly RacePlayer[]): readonly Change[] {
  // Not `performance.now`, which may stand still while the computer sleeps.
  const now = Date.now();
  const last = useRef({ players, at: now, gapEndedAt: 0 });
  return useMemo(() => {
    const before = last.current;
    const elapsedMs = now - before.at;
    last.current = { players, at: now, gapEndedAt: elapsedMs > LONG_GAP_MS ? now : before.gapEndedAt };
    const isOldNews = document.hidden || now - before.gapEndedAt < CATCH_UP_MS;
    return isOldNews ? [] : changesBetween(before.players, players, elapsedMs);
  }, [players]);
}
