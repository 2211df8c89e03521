import type { DeckReading } from "../../formats/deck/read.js";
import { deckLimits } from "../../questions/deck.js";
import { readBytes } from "./read-write.js";

/** Reads questions from a file, or from standard input for "-". */
export async function readDeckFile(path: string): Promise<DeckReading> {
  const bytes = await readBytes(path, deckLimits.maxFileBytes);
  return (await import("../../formats/deck/read.js")).readDeck(bytes);
}
