import { deckLimits } from "../../questions/deck.js";
import { decode, type FileInput, zipBytes } from "../input/decode.js";
import { refuseIfTooManyMatches } from "../input/limits.js";
import { fileMessages } from "../input/messages.js";
import { readLesson } from "../lesson/lesson.js";
import { guesses } from "./common/messages.js";
import { type DeckReading, ParsedDeck } from "./common/parsed-deck.js";
import { isAiken, readAiken } from "./shapes/aiken.js";
import { readSheet } from "./shapes/any-sheet.js";
import { isAnki, readAnki } from "./shapes/cards.js";
import { isGift, readGift } from "./shapes/gift.js";
import { isJson, readJson } from "./shapes/json.js";
import { separatorOfOwnSheet } from "./shapes/own-sheet.js";
import { splitCells, tidyRows } from "./sheet/cells.js";
import { headerScore } from "./sheet/header.js";
import { separatorOfHeader, splitWithoutHeader } from "./sheet/separators.js";

export type { DeckReading };

const XML = /^\s*<(\?xml|!--|!doctype|quiz\b|html\b)/i;
/** The ``` around a sample copied from a web page or chat. */
const [OPENING_FENCE, CLOSING_FENCE] = [/^\s*```\w*(?=\n)/, /\n```\s*$/];
/** Excel's way of naming the separator. Anywhere but at the top, it may be part of a question. */
const SEPARATOR_FIRST = /^"?sep=."?(?=\n)/;
/** Each tag, entity, brace and escape is replaced in turn, so millions would take seconds. */
const MARKUP = /[<&{[\\]/g;
const MOST_MARKUP = 400_000;
/** What another alphabet, or UTF-8 itself, looks like when it is read as Western European. */
const GARBLED = /[À-ÿ]{5}|Ã[\u0080-¿]|â€|\ufffd/;

/** Reads questions from a file's bytes or from pasted text. The shape is told by the content, never by a name. */
export async function readDeck(input: FileInput): Promise<DeckReading> {
  const lesson = readLesson(input);
  if (lesson) return { deck: lesson.deck, warnings: lesson.deckWarnings };
  const parsed = new ParsedDeck();
  const zip = zipBytes(input, deckLimits.maxFileBytes);
  if (zip) {
    const { readWorkbook } = await import("../input/xlsx/workbook.js");
    const { rows, warnings } = await readWorkbook(zip, (cells) => headerScore(cells) > 0);
    for (const warning of warnings) parsed.warn(warning.code, warning);
    readSheet(parsed, tidyRows(rows));
    return parsed.toReading();
  }

  const text = withoutFence(decode(input, deckLimits.maxFileBytes)).replace(SEPARATOR_FIRST, "");
  if (isJson(text)) return readJson(text);
  if (XML.test(text)) (await import("./shapes/moodle-xml.js")).readMoodleXml(parsed, text);
  else readText(parsed, text);
  return parsed.toReading();
}

/** The shapes that show themselves most surely are tried first. */
function readText(parsed: ParsedDeck, text: string): void {
  refuseIfTooManyMatches(text, MARKUP, MOST_MARKUP, fileMessages.tooManyParts);
  const ownSeparator = separatorOfOwnSheet(text);
  const separator = ownSeparator ?? separatorOfHeader(text);
  const garbledAt = ownSeparator ? -1 : text.search(GARBLED);
  if (garbledAt >= 0) parsed.warn("encoding", guesses.encoding({ found: text.slice(garbledAt, garbledAt + 20) }));

  if (isAnki(text)) readAnki(parsed, text);
  else if (separator) readSheet(parsed, splitCells(text, separator));
  else if (isGift(text)) readGift(parsed, text);
  else if (isAiken(text)) readAiken(parsed, text);
  else readSheet(parsed, splitWithoutHeader(parsed, text));
}

function withoutFence(text: string): string {
  return OPENING_FENCE.test(text) ? text.replace(OPENING_FENCE, "").replace(CLOSING_FENCE, "") : text;
}
