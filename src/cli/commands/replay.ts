import { Game } from "../../engine/game.js";
import { printGame } from "../play/transcript.js";
import { readRecord } from "../record-file.js";

export async function replay(file: string, { json = false }: { readonly json?: boolean }): Promise<void> {
  printGame(Game.fromRecord(await readRecord(file)), json);
}
