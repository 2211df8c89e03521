import { useMemo, useRef } from "preact/hooks";
import type { RacePlayer } from "../../../protocol/race-wire.js";
import { type Change, changesBetween } from "./changes.js";

/** What the latest snapshot changed. The first has no changes, and nor has one that comes while the tab is hidden. */
export function useChanges(players: readonly RacePlayer[]): readonly Change[] {
  // Not `performance.now`, which may stand still while the computer sleeps.
  const last = useRef({ players, at: Date.now() });
  return useMemo(() => {
    const before = last.current;
    last.current = { players, at: Date.now() };
    return document.hidden ? [] : changesBetween(before.players, players, last.current.at - before.at);
  }, [players]);
}
