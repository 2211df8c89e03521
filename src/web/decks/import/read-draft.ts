import { deckLimits } from "../../../questions/deck.js";
import { throwNotLoaded } from "../../lib/not-loaded.js";
import { type Draft, draftOf } from "../draft.js";

/** Reads a file or pasted text, and keeps each warning with its question. Rejects with a message fit to show. */
export async function readDraft(source: File | string): Promise<Draft> {
  const { readDeck } = await import("../../../formats/deck/read.js").catch(throwNotLoaded);
  const isText = typeof source === "string";
  // Read no more than the reader needs to see that a file is too large.
  const input = isText ? source : new Uint8Array(await source.slice(0, deckLimits.maxFileBytes + 1).arrayBuffer());
  const { deck, warnings } = await readDeck(input);
  const fileName = isText ? "" : source.name.replace(/\.\w+$/, "");
  return draftOf({ ...deck, name: deck.name ?? fileName }, warnings);
}
