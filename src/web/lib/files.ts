import { Game } from "../../engine/game/game.js";
import { type GameRecord, MOST_RECORD_BYTES } from "../../engine/record/record.js";
import { texts } from "../../text/en/index.js";

export function download(name: string, contents: Blob): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(contents), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function downloadRecord(record: GameRecord): void {
  download("snakes-and-ladders-game.json", new Blob([JSON.stringify(record)], { type: "application/json" }));
}

/** Reads and checks a saved game. Rejects with a message fit to show. */
export async function readRecordFile(file: File): Promise<Game> {
  if (file.size > MOST_RECORD_BYTES) throw new Error(texts.start.tooLarge);
  const data: unknown = await file
    .text()
    .then(JSON.parse)
    .catch(() => Promise.reject(new Error(texts.start.notAGame)));
  return Game.fromRecord(data);
}
