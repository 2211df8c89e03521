import { Game } from "../../engine/game/game.js";
import { openRecord } from "../files/record-file.js";
import { printGame } from "../play/transcript.js";

export async function replay(file: string, { json = false }: { readonly json?: boolean }): Promise<void> {
  printGame(await openRecord(file, Game.fromRecord), json);
}
