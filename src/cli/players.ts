import { LaddersError } from "../engine/common/errors.js";
import type { PlayerData } from "../engine/data/player.js";
import { refuseIfTooMany } from "../engine/validation/check-players.js";

/** Reads `--players`: a count, or names with optional kinds. */
export function parsePlayers(text: string): PlayerData[] {
  if (/^\s*-?\d+\s*$/.test(text)) return numbered("Player", Number(text));
  return text.split(",").map((entry) => {
    const colon = entry.lastIndexOf(":");
    if (colon < 0) return { name: entry.trim() };
    return {
      name: entry.slice(0, colon).trim(),
      piece: entry
        .slice(colon + 1)
        .trim()
        .toLowerCase(),
    };
  });
}

/** The players that `--players` gives, or else those that the board's file names, or else `defaultCount` of them. */
export function seatsFrom(flag: string | undefined, named: readonly string[], defaultCount: number): PlayerData[] {
  if (flag !== undefined) return parsePlayers(flag);
  return named.length > 0 ? named.map((name) => ({ name })) : numbered("Player", defaultCount);
}

export function bots(count: number): PlayerData[] {
  return numbered("Bot", count).map((player) => ({ ...player, bot: true }));
}

export function refuseIfNobody(players: number): void {
  if (players < 1) throw new LaddersError("limit", `A game needs at least 1 player; found ${players}.`);
}

function numbered(title: string, count: number): PlayerData[] {
  if (count < 0) refuseIfNobody(count);
  refuseIfTooMany(count);
  return Array.from({ length: count }, (_, index) => ({ name: `${title} ${index + 1}` }));
}
