// Turns the first screen's choice of questions into decks. Each function throws a message that is fit to show.

import { onlineDeckLimits } from "../../protocol/deck-limits.js";
import type { Deck } from "../../questions/deck.js";
import { newQuiz, type Quiz } from "../../questions/quiz.js";
import { chosenDeckOf, deckFor, describeChoice, type QuestionChoice } from "../decks/question-choice.js";
import { ShownError } from "../lib/shown-error.js";
import { texts } from "../lib/texts.js";

/** Seats that chose the same share one deck, so that they are not asked each other's questions again. */
export function quizFor(choices: readonly (QuestionChoice | undefined)[], seed: string): Quiz {
  const decks = new Map<string, Deck>();
  const deckOfSeat = (choice: QuestionChoice): Deck => {
    const key = JSON.stringify(choice);
    const deck = decks.get(key) ?? playableDeck(choice, seed);
    decks.set(key, deck);
    return deck;
  };
  return newQuiz(
    choices.map((choice) => (choice ? deckOfSeat(choice) : null)),
    seed,
  );
}

export function onlineDeckFor(choice: QuestionChoice, seed: string): Deck {
  const words = texts.decks.refusals;
  const deck = playableDeck(choice, seed);
  const { maxQuestions, maxBytes } = onlineDeckLimits;
  const questions = deck.questions.length;
  if (questions > maxQuestions) throw new ShownError(words.tooManyOnline(questions, maxQuestions));
  if (new Blob([JSON.stringify(deck)]).size > maxBytes) throw new ShownError(words.tooLargeOnline(maxBytes / 1024));
  return deck;
}

function playableDeck(choice: QuestionChoice, seed: string): Deck {
  const words = texts.decks.refusals;
  const deck = deckFor(choice, seed);
  if (deck.questions.length > 0) return deck;
  throw new ShownError("deckId" in choice && chosenDeckOf(choice) ? words.empty(describeChoice(choice)) : words.gone);
}
