// A game may take a chain of thousands of jumps thousands of times, which is more hops than memory holds.
// So such a move keeps a function that builds its hops, and only the lists that were built last are remembered.

import { frozenList } from "../common/frozen.js";
import type { Hop } from "./move.js";

/** A longer chain's hops are built on demand. */
export const MOST_JUMPS_KEPT = 10;
/** Enough for ten of the longest chains, so that a loop over `move.hops[i]` builds the list once. */
const MOST_HOPS_REMEMBERED = 100_000;

export type HopsGetter = () => readonly Hop[];

interface Slot {
  hops?: readonly Hop[] | undefined;
}

/** Oldest first. A slot refers to no game or board, and so keeps none alive. */
const filledSlots = new Set<Slot>();
let hopsRemembered = 0;

export function hopsOnDemand(build: () => Hop[]): HopsGetter {
  const slot: Slot = {};
  return () => slot.hops ?? fill(slot, frozenList(build()));
}

export function followedBy(getFirst: HopsGetter, more: readonly Hop[]): HopsGetter {
  return hopsOnDemand(() => [...getFirst(), ...more]);
}

function fill(slot: Slot, hops: readonly Hop[]): readonly Hop[] {
  hopsRemembered += hops.length;
  for (const oldest of filledSlots) {
    if (hopsRemembered <= MOST_HOPS_REMEMBERED) break;
    hopsRemembered -= oldest.hops?.length ?? 0;
    oldest.hops = undefined;
    filledSlots.delete(oldest);
  }
  filledSlots.add(slot);
  slot.hops = hops;
  return hops;
}
