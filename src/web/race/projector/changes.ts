// What happened between two snapshots. They hold squares and not moves, so the way between is worked out here.

import { type Jump, jumpKind } from "../../../engine/data/board-data.js";
import type { Hop } from "../../../engine/turn/move.js";
import type { RacePlayer } from "../../../protocol/race-wire.js";

/** A player who has moved. */
export interface Change {
  /** As they are now. */
  readonly player: RacePlayer;
  readonly hops: readonly Hop[];
}

export const LONG_GAP_MS = 5000;
/** The server sends nothing while nobody acts, so a silence that ends in only this many rolls was no gap. */
const MOST_ROLLS_AFTER_SILENCE = 3;
/** A longer way is one leap. */
const LONGEST_WALK = 12;

/** There are none after a long gap, when they would be old news. Joining is no move. */
export function changesBetween(
  before: readonly RacePlayer[],
  after: readonly RacePlayer[],
  elapsedMs: number,
): Change[] {
  const earlier = new Map(before.map((player) => [player.id, player]));
  const newRolls = after.map(({ id, rolls }) => rolls - (earlier.get(id)?.rolls ?? 0)).filter((count) => count > 0);
  const isBacklog = newRolls.length > MOST_ROLLS_AFTER_SILENCE || newRolls.some((count) => count > 1);
  if (elapsedMs > LONG_GAP_MS && isBacklog) return [];

  return after.flatMap((player) => {
    const old = earlier.get(player.id);
    const hops = old ? hopsBetween(old, player) : [];
    return hops.length > 0 ? [{ player, hops }] : [];
  });
}

export function jumpAmong(hops: readonly Hop[]): Hop | undefined {
  return hops.find(({ type }) => type === "snake" || type === "ladder");
}

function hopsBetween(before: RacePlayer, { square, lastJump }: RacePlayer): Hop[] {
  if (!lastJump || lastJump.roll === before.lastJump?.roll) return along({ from: before.square, to: square });
  const { from, to } = lastJump;
  return [
    ...along({ from: before.square, to: from }),
    { type: jumpKind(lastJump), from, to },
    ...along({ from: to, to: square }),
  ];
}

function along({ from, to }: Jump): Hop[] {
  if (from === to) return [];
  return [{ type: Math.abs(to - from) > LONGEST_WALK ? "leap" : "walk", from, to }];
}
