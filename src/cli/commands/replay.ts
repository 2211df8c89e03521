import { Game } from "../../engine/game/game.js";
import { printGame } from "../play/transcript.js";
import { openRecord } from "../record-file.js";

export async function replay(file: string, { json = false }: { readonly json?: boolean }): Promise<void> {
  printGame(await openRecord(file, Game.fromRecord), json);
}
