// A flash card is a typed question: its text is the front, and its right answers are the back.

import { type Deck, deckLimits, kindOf, type Question } from "./deck.js";
import { comparable, mark } from "./marking.js";
import { seededRandom } from "./random.js";

export interface FlashCardStyle {
  readonly as: "choice" | "typed";
  /** Shows the back, and asks for the front. */
  readonly isReversed: boolean;
}

type Card = Question & { readonly right: readonly [string, ...string[]] };

const WRONG_OPTIONS = 3;
/** Bounds the search in a large deck where most cards would do as answers to each other. */
const MOST_CANDIDATES = 40;

/** Asks a deck's flash cards in this style. Its other questions stay as they are, and all keep their places. */
export function flashCardDeck(deck: Deck, { as, isReversed }: FlashCardStyle): Deck {
  const originals = deck.questions.filter(isCard);
  const cards = isReversed ? reversed(originals) : withAllBacks(originals);
  const asked = as === "choice" ? asChoices(cards) : cards.map(withinLimits);
  let next = 0;
  const questions = deck.questions.map((question) => (isCard(question) && asked[next++]) || question);
  return { ...deck, questions };
}

function isCard(question: Question): question is Card {
  return kindOf(question) === "typed";
}

/** Where cards have the same front, the back of any of them is right. */
function withAllBacks(cards: readonly Card[]): Card[] {
  const backsOf = grouped(cards.flatMap(({ text, right }) => right.map((back) => [text, back] as const)));
  return cards.map((card) => ({ ...card, right: startingWith(card.right[0], backsOf.get(card.text)) }));
}

function reversed(cards: readonly Card[]): Card[] {
  const frontsOf = grouped(cards.flatMap(({ text, right }) => right.map((back) => [back, text] as const)));
  return cards.map(({ text, right: [back], explanation }) => ({
    text: back,
    right: startingWith(text, frontsOf.get(back)),
    ...(explanation && { explanation }),
  }));
}

/** A card for which no other card has a wrong answer stays typed. */
function asChoices(cards: readonly Card[]): Question[] {
  const entries = cards.map((card) => ({ card, front: comparable(card.text), back: comparable(card.right[0]) }));
  const candidates = [...new Map(entries.map((entry) => [entry.back, entry])).values()];
  const backsOf = grouped(entries.map(({ front, back }) => [front, back] as const));
  const random = seededRandom(cards.length, "flash cards");

  return entries.map(({ card, front }) => {
    const answer = card.right[0];
    const wrong: string[] = [];
    const untried = [...candidates];
    for (let tries = 0; tries < MOST_CANDIDATES && wrong.length < WRONG_OPTIONS; tries++) {
      const [other] = untried.splice(random(untried.length), 1);
      if (!other) break;
      if (backsOf.get(front)?.has(other.back)) continue;
      // Marking knows that 0.5 is 0,50. It is asked both ways, since either card may list the other's answer as its own.
      const option = other.card.right[0];
      if (!mark(card, option).right && !mark(other.card, answer).right) wrong.push(option);
    }
    if (wrong.length === 0) return withinLimits(card);
    // The fields are in their canonical order, since decks are compared as JSON.
    return { text: card.text, right: [answer], wrong, ...(card.explanation && { explanation: card.explanation }) };
  });
}

function withinLimits(card: Card): Question {
  return { ...card, right: card.right.slice(0, deckLimits.maxAnswers) };
}

function startingWith(first: string, others: Iterable<string> = []): Card["right"] {
  return [first, ...[...others].filter((other) => other !== first)];
}

function grouped(pairs: readonly (readonly [key: string, value: string])[]): Map<string, Set<string>> {
  const groups = new Map<string, Set<string>>();
  for (const [key, value] of pairs) groups.set(key, (groups.get(key) ?? new Set<string>()).add(value));
  return groups;
}
