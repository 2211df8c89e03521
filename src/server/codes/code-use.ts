// How long a code lasts.

import type { CodeTarget } from "../../protocol/race-wire.js";
import type { GameAuthority } from "../game/game-authority.js";
import { onlineLimits } from "../limits.js";
import { raceLogOf } from "../race/facts.js";
import type { RaceAuthority } from "../race/race-authority.js";
import type { RaceRoom } from "../race/race-room.js";
import { isNotFound } from "../refusal.js";
import type { CodeUse } from "./codes.js";

export async function codeUseBy(
  games: GameAuthority,
  races: RaceAuthority,
  target: CodeTarget,
  code: string,
): Promise<CodeUse> {
  try {
    if ("game" in target) return await useByGame(games, target.game, code);
    return await races.read(raceLogOf(target.race), (room) => useByRace(room, code));
  } catch (error) {
    if (isNotFound(error)) return "over";
    throw error;
  }
}

function useByRace({ creation, status, isLocked }: RaceRoom, code: string): CodeUse {
  if (creation.code !== code || status === "finished") return "over";
  return isLocked ? "closed" : "open";
}

/** A lobby that has moved to another board leads on to it, so its code lasts until that one starts. */
async function useByGame(games: GameAuthority, game: string, code: string): Promise<CodeUse> {
  const read = (id: string) => games.read(id, ({ online }) => online);
  let online = await read(game);
  if (online.code !== code) return "over";
  for (let moves = 0; !online.game && moves < onlineLimits.earlierGames; moves++) {
    if (!online.rematch) return online.isLocked ? "closed" : "open";
    online = await read(online.rematch);
  }
  return "over";
}
