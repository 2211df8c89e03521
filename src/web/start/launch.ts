import type { BoardData } from "../../engine/data/board-data.js";
import type { Rules } from "../../engine/data/rules.js";
import { Game } from "../../engine/game/game.js";
import { texts } from "../../text/en/index.js";
import type { SavedGame } from "../lib/saved-game.js";
import { nameOf, type PlayerSetup } from "../setup/setup.js";

/** A local game, before its first roll. */
export function newSavedGame(board: BoardData, rules: Rules, setups: readonly PlayerSetup[]): SavedGame {
  const players = setups.map((player) => ({ name: nameOf(player), piece: player.piece, bot: player.bot }));
  const record = new Game({ board, rules, players }).toRecord();
  return { record, pictures: setups.map(({ picture }) => picture) };
}

/**
 * Creates an online game with the first person, everyone whose name was typed and the bots, and goes to its lobby.
 * A blank place is left for whoever gets the link. Returns an error message if it fails.
 */
export async function openLobby(
  board: BoardData,
  rules: Rules,
  setups: readonly PlayerSetup[],
): Promise<string | undefined> {
  const online = await import("../online/create-game.js").catch(() => undefined);
  if (!online) return texts.notLoaded;
  const first = setups.find(({ bot }) => !bot);
  const seated = setups
    .filter((player) => player.bot || player === first || player.name.trim() !== "")
    .map((player) => ({ ...player, name: nameOf(player) }));
  return online.createAndOpenGame(board, rules, seated);
}
