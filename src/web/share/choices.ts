import { useMemo } from "preact/hooks";
import type { ThemeName } from "../../art/themes.js";
import type { BoardData } from "../../engine/data/board-data.js";
import { askWithDeck, rulesInForce } from "../../engine/data/rules.js";
import { diceShapeOf } from "../../engine/dice/shape.js";
import type { Deck } from "../../questions/deck.js";
import { myDecks } from "../decks/my-decks.js";
import { deckFor, type QuestionChoice } from "../decks/question-choice.js";
import { Observable, useObservable } from "../lib/observable.js";
import { PAPER_SEED } from "./paper/cards.js";

export type Part = "board" | "cards" | "answers" | "die" | "spinner";

interface ShareChoices {
  /** The questions that go with the board, in its link and on paper. */
  readonly questions: QuestionChoice | undefined;
  readonly parts: readonly Part[];
  readonly cardCount: number | undefined;
  readonly theme: ThemeName;
}

/** A board as it is shared and printed, once the choices are applied to it. */
export interface Shared {
  readonly board: BoardData;
  readonly deck: Deck | undefined;
  readonly offeredParts: readonly Part[];
  /** Never empty. */
  readonly parts: readonly Part[];
  readonly cardCount: number;
  readonly theme: ThemeName;
}

/** Sums go on for far more pages than one game needs. */
const USUAL_SUMS_CARDS = 48;

/** They outlast the dialog, since the browser's own Print uses them too. */
export const shareChoices: Observable<ShareChoices> = new Observable<ShareChoices>({
  questions: undefined,
  parts: ["board", "cards", "answers"],
  cardCount: undefined,
  theme: "light",
});

export function chooseQuestions(questions: QuestionChoice | undefined): void {
  shareChoices.update({ questions, cardCount: undefined });
}

export function useShared(board: BoardData): Shared {
  const { questions, parts, cardCount, theme } = useObservable(shareChoices);
  const { items: ownDecks } = useObservable(myDecks);
  const chosenDeck = useMemo(() => questions && deckFor(questions, PAPER_SEED), [questions, ownDecks]);
  const deck = chosenDeck?.questions.length ? chosenDeck : undefined;
  const rules = rulesInForce(board.rules);
  const offeredParts: Part[] = [
    "board",
    ...(deck ? (["cards", "answers"] as const) : []),
    ...(diceShapeOf(rules.dice).sides === 6 ? (["die"] as const) : []),
    "spinner",
  ];
  const chosenParts = offeredParts.filter((part) => parts.includes(part));
  const usualCount = questions && "sums" in questions ? USUAL_SUMS_CARDS : Infinity;
  return {
    board: deck ? { ...board, rules: { ...board.rules, ask: askWithDeck(rules.ask) } } : board,
    deck,
    offeredParts,
    parts: chosenParts.length > 0 ? chosenParts : ["board"],
    cardCount: Math.min(cardCount ?? usualCount, deck?.questions.length ?? 0),
    theme,
  };
}
