import { LaddersError } from "../../engine/common/errors.js";
import { quote } from "../../engine/common/unchecked.js";
import { checkDeck, type Deck } from "../../questions/deck.js";
import { files } from "../../text/en/files.js";
import { writeJson } from "../input/json.js";
import { writeOwnSheet } from "./shapes/own-sheet.js";

/** Writes a deck in the canonical form, as JSON with one question a line, or as CSV for a spreadsheet. */
export function writeDeck(deck: Deck, format: "json" | "csv" = "json"): string {
  if (format !== "json" && format !== "csv") {
    throw new LaddersError("bad-rules", `A deck is written as "json" or "csv"; found ${quote(format)}.`);
  }
  const checked = checkDeck(deck).deck;
  return format === "csv" ? writeOwnSheet(checked, files.deckColumns) : writeJson(checked);
}
