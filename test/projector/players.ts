import type { RacePlayer } from "../../src/protocol/race-wire.js";
import { changesBetween } from "../../src/web/race/projector/changes.js";

/** Players 1, 2, 3 and so on, at the start unless `entryOf` says otherwise. */
export function classOf(count: number, entryOf: (index: number) => Partial<RacePlayer> = () => ({})): RacePlayer[] {
  return Array.from({ length: count }, (_, index) => {
    const id = `${index + 1}`;
    return { id, name: `P${id}`, square: 0, rolls: 0, place: null, standing: 1, ...entryOf(index) };
  });
}

/** A first roll that ended on a snake or a ladder. */
export const jumped = (from: number, to: number) => ({ square: to, rolls: 1, lastJump: { roll: 0, from, to } });

export const changesFromStart = (players: RacePlayer[]) => changesBetween(classOf(players.length), players, 1000);
