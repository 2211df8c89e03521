import { defineMessages, type Message } from "../engine/common/messages.js";
import { type Excerpt, type Found, inEnglish } from "../engine/common/unchecked.js";

type Cause = { cause: Pick<Message, "message"> };
/** `number` counts from 1, and `text` is the start of the question. */
type WhichQuestion = { number: number; text: Excerpt };

/** What is wrong with one question. They do not name it, since a reader and an editor each have their own way to. */
export const questionMessages = defineMessages("question", {
  notAnObject: ({ found }: Found) => `A question is an object with "text"; found ${inEnglish(found)}.`,
  noText: () => "It has no text.",
  notText: ({ field, found }: Found & { field: string }) => `Its "${field}" must be text; found ${inEnglish(found)}.`,
  tooLong: ({ most }: { most: number }) =>
    `A question, an answer or an explanation has at most ${most} characters. Shorten it.`,
  tooManyAnswers: ({ most, count }: { most: number; count: number }) =>
    `It has ${count} answers, and the most is ${most}.`,
  noRightAnswer: () => "It has wrong answers, but no right one.",
  badTolerance: ({ found }: Found) => `Its tolerance must be a number, 0 or more; found ${inEnglish(found)}.`,
  rightAndWrong: ({ found }: Found) => `${inEnglish(found)} is both a right and a wrong answer, and counts as right.`,
  unusedTolerance: () => "Its tolerance was ignored, since only a typed number can have one.",
});

export const deckMessages = defineMessages("deck", {
  notADeck: ({ found }: Found) => `A deck is an object with a list of "questions"; found ${inEnglish(found)}.`,
  badField: ({ field, found }: Found & { field: string }) => `A deck's "${field}" cannot be ${inEnglish(found)}.`,
  tooManyQuestions: ({ most, count }: { most: number; count: number }) =>
    `A deck has at most ${most} questions; found ${count}. Split it into smaller decks.`,
  empty: () => "The deck has no questions. Add at least one.",
  nonePlayable: ({ cause }: Cause) => `The deck has no question that can be played. ${cause.message}`,
  leftOut: ({ cause, ...which }: Cause & WhichQuestion) => `${nameOf(which)} was left out. ${cause.message}`,
  changed: ({ cause, ...which }: Cause & WhichQuestion) => `${nameOf(which)} was changed. ${cause.message}`,
});

export const quizMessages = defineMessages("quiz", {
  damaged: ({ field, found }: Found & { field: string }) =>
    `The saved game's questions are damaged: "${field}" cannot be ${inEnglish(found)}.`,
});

function nameOf({ number, text }: WhichQuestion): string {
  return text ? `Question ${number}, ${text},` : `Question ${number}`;
}
