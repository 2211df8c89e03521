import { Game } from "../../engine/game/game.js";
import { type GameRecord, MOST_RECORD_BYTES, picturesIn } from "../../engine/record/record.js";
import { texts } from "../../text/en/index.js";
import type { SavedGame } from "./saved-game.js";

export function download(name: string, contents: Blob): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(contents), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** The file is the record, with each seat's picture beside its fields. */
export function downloadRecord(record: GameRecord, seats: readonly { readonly picture: string }[]): void {
  const text = JSON.stringify({ ...record, pictures: seats.map(({ picture }) => picture) });
  download("snakes-and-ladders-game.json", new Blob([text], { type: "application/json" }));
}

/** Reads and checks a saved game. Rejects with a message fit to show. */
export async function readRecordFile(file: File): Promise<SavedGame> {
  if (file.size > MOST_RECORD_BYTES) throw new Error(texts.start.tooLarge);
  const data: unknown = await file
    .text()
    .then(JSON.parse)
    .catch(() => Promise.reject(new Error(texts.start.notAGame)));
  const game = Game.fromRecord(data);
  const listed = picturesIn(data);
  const pictures = game.players.map(({ name, seat }) => listed?.[seat] ?? pictureNamed(name));
  return { record: game.toRecord(), pictures, warnings: game.warnings };
}

/** A player who typed no name is called after their picture, so even a file without pictures gives it away. */
function pictureNamed(name: string): string {
  return Object.entries(texts.pictures).find(([, word]) => word.toLowerCase() === name.toLowerCase())?.[0] ?? "";
}
