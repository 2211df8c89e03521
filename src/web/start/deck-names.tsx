import type { JSX } from "preact";
import { myDecks } from "../decks/my-decks.js";
import { describeChoice } from "../decks/question-choice.js";
import { useObservable } from "../lib/observable.js";
import { questionsOfSeats, type Setup } from "../setup/setup.js";

/** The decks that will be dealt. */
export function DeckNames({ setup }: { setup: Setup }): JSX.Element {
  useObservable(myDecks);
  const names = new Set(questionsOfSeats(setup).flatMap((choice) => (choice ? describeChoice(choice) : [])));
  return <bdi>{[...names].join(" · ")}</bdi>;
}
