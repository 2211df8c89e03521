import type { SeatsRoll } from "../engine/game/past-bots.js";
import type { Texts } from "./catalogue.js";

/** Tells what an undo took back: one roll, and any that bots made after it. `names` are in seat order. */
export function describeUndo(
  [first, ...byBots]: readonly SeatsRoll[],
  names: readonly string[],
  words: Texts["moves"],
): string {
  if (!first) return words.reopened;
  const undone = words.undone(names[first.seat] ?? "", first.dice);
  return byBots.length === 0 ? undone : `${undone} ${words.botsUndone(byBots.length)}`;
}
