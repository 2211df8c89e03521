// Which questions to ask, as plain data that is small enough to store with the other settings.

import { canonicalDeck, type Deck } from "../../questions/deck.js";
import { type FlashCardStyle, flashCardDeck } from "../../questions/flash-cards.js";
import { sumsDeck } from "../../questions/sums.js";
import type { SumsChoice } from "../../questions/sums-choice.js";
import { texts } from "../lib/texts.js";
import { deckOf } from "./draft.js";
import { deckTitleOf, myDecks, type OwnDeck } from "./my-decks.js";

export interface OwnDeckChoice {
  /** One of My decks. */
  readonly deckId: string;
  /** Left out, typed questions are asked as they were written. */
  readonly flashCards?: FlashCardStyle | undefined;
}

export type QuestionChoice = { readonly sums: SumsChoice } | OwnDeckChoice;

/** The deck to play or print. It has no questions if the chosen one has been deleted, or has none finished. */
export function deckFor(choice: QuestionChoice, seed: string): Deck {
  if ("sums" in choice) return canonicalDeck(sumsDeck(choice.sums, seed).questions, describeChoice(choice));
  const own = chosenDeckOf(choice);
  if (!own) return canonicalDeck([]);
  const deck = deckOf(own.draft);
  return choice.flashCards ? flashCardDeck(deck, choice.flashCards) : deck;
}

export function chosenDeckOf({ deckId }: OwnDeckChoice): OwnDeck | undefined {
  return myDecks.value.items.find(({ id }) => id === deckId);
}

export function describeChoice(choice: QuestionChoice): string {
  const words = texts.decks;
  if (!("sums" in choice)) {
    const own = chosenDeckOf(choice);
    return own ? deckTitleOf(own.draft) : words.gone;
  }
  const { sums } = choice;
  if ("tables" in sums) return words.sumsTitles[sums.kind](sums.tables);
  return "within" in sums ? words.sumsTitles[sums.kind](sums.within) : words.sums.counting;
}
