import type { BoardData } from "../../engine/board-data.js";
import { makeRecord } from "../../engine/record.js";
import type { Rules } from "../../engine/rules.js";
import { goToGame } from "../lib/route.js";
import type { Save } from "../lib/save.js";
import { texts } from "../texts.js";
import { type Entrant, nameOf } from "./setup.js";

/** A game on this screen, before its first roll. */
export function saveFor(board: BoardData, rules: Rules, entrants: readonly Entrant[]): Save {
  const players = entrants.map((player, seat) => ({
    seat,
    name: nameOf(player),
    piece: player.piece,
    bot: player.bot,
    square: rules.start,
  }));
  const view = {
    status: "in-progress",
    current: 0,
    pending: null,
    endedBy: null,
    ranking: [],
    players,
    moves: [],
  } as const;
  return { record: makeRecord(board, rules, view), pictures: entrants.map(({ picture }) => picture), isOpen: true };
}

/** Takes the first person and the bots online: the other seats are for whoever gets the link. Returns what went wrong. */
export async function openLobby(
  board: BoardData,
  rules: Rules,
  entrants: readonly Entrant[],
): Promise<string | undefined> {
  const host = await import("../online/host.js").catch(() => undefined);
  if (!host) return texts.online.unreachable;
  const first = entrants.find(({ bot }) => !bot);
  const guests = entrants
    .filter((player) => player.bot || player === first)
    .map((player) => ({ ...player, name: nameOf(player) }));
  return host.hostGame(board, rules, guests).then((id) => void goToGame(id), host.explain);
}
