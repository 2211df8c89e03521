// A lesson is a board with its deck, as one file or link. Each keeps its canonical form, and so its own version.

import { Board } from "../../engine/board/board.js";
import { LaddersError } from "../../engine/common/errors.js";
import { isFields } from "../../engine/common/unchecked.js";
import { refuseNewer } from "../../engine/common/version.js";
import type { BoardData } from "../../engine/data/board-data.js";
import { canonicalDeck, checkDeck, type Deck, type DeckWarning } from "../../questions/deck.js";
import type { FileInput } from "../input/decode.js";
import { tryParseJson } from "../input/json.js";
import { MOST_LESSON_BYTES, refuseIfTooManyMatches } from "../input/limits.js";
import { lessonMessages } from "./messages.js";

export interface Lesson {
  readonly board: Board;
  readonly deck: Deck;
}

export interface LessonReading extends Lesson {
  readonly deckWarnings: readonly DeckWarning[];
}

const FORMAT = "snakes-and-ladders/lesson";
const VERSION = 1;
const NAMES_THE_FORMAT = /"format"\s*:\s*"snakes-and-ladders\\?\/lesson"/;
/** Far more than the largest board and deck have, and few enough to parse in little memory. */
const MOST_PARTS = 500_000;

export function writeLesson({ board, deck }: Lesson): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, board, deck: canonicalDeck(deck.questions, deck.name) });
}

/** Returns undefined for a file of any other kind, which is left for the readers of boards and decks. */
export function readLesson(input: FileInput): LessonReading | undefined {
  const text = textOf(input);
  if (!text.startsWith("{") || !NAMES_THE_FORMAT.test(text)) return undefined;
  return parseLesson(text);
}

export function parseLesson(json: string): LessonReading {
  refuseIfTooManyMatches(json, /[[{,]/g, MOST_PARTS, lessonMessages.tooManyParts);
  const data = tryParseJson(json);
  if (isFields(data)) refuseNewer("lesson", data.version, VERSION);
  if (!isFields(data) || data.version !== VERSION || !data.board || !data.deck) {
    throw new LaddersError("unreadable", lessonMessages.damaged());
  }
  const { deck, warnings } = checkDeck(data.deck);
  return { board: Board.from(data.board as BoardData), deck, deckWarnings: warnings };
}

function textOf(input: FileInput): string {
  const size = typeof input === "string" ? input.length : input?.byteLength;
  // What is no file at all, or too large for any reader, gets the error of the reader that was asked for.
  if (!(size <= MOST_LESSON_BYTES)) return "";
  return (typeof input === "string" ? input : new TextDecoder().decode(input)).trimStart();
}
