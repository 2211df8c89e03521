// A shared board, from a link or a lesson file. It is kept beside the person's own, and so is its deck.

import { MOST_LESSON_BYTES } from "../../formats/input/limits.js";
import { readLesson } from "../../formats/lesson/lesson.js";
import { parseLessonCode, type SharedBoard } from "../../formats/link/lesson-link.js";
import type { Deck, DeckWarning } from "../../questions/deck.js";
import { designOf } from "../boards/design.js";
import { myBoards } from "../boards/my-boards.js";
import { draftOf } from "../decks/draft.js";
import { myDecks } from "../decks/my-decks.js";
import type { QuestionChoice } from "../decks/question-choice.js";
import { ownChoice, type Setup } from "./setup.js";

/** Returns the changes that pick what the link holds. Throws if it cannot be read. */
export function openLink(code: string, setup: Setup): Partial<Setup> {
  return keep(parseLessonCode(code), setup);
}

/** As `openLink`, but it returns undefined for a file that is no lesson. */
export async function openLessonFile(file: File, setup: Setup): Promise<Partial<Setup> | undefined> {
  const lesson = file.size <= MOST_LESSON_BYTES ? readLesson(await file.text()) : undefined;
  return lesson && keep(lesson, setup);
}

export function keepDeck(deck: Deck, warnings: readonly DeckWarning[] | undefined): QuestionChoice {
  return { deckId: myDecks.findOrAdd(draftOf(deck, warnings)).id };
}

function keep({ board, deck, deckWarnings }: SharedBoard, { players }: Setup): Partial<Setup> {
  const picked = { board: ownChoice(myBoards.findOrAdd(designOf(board, players.length))) };
  return deck ? { ...picked, questions: keepDeck(deck, deckWarnings) } : picked;
}
