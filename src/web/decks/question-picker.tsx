import "../styles/decks.css";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { useObservable } from "../lib/observable.js";
import { texts } from "../lib/texts.js";
import { Button } from "../ui/fields.js";
import { IconButton } from "../ui/icon.js";
import { deckOf } from "./draft.js";
import { FlashCardFields } from "./flash-card-fields.js";
import { deckTitleOf, myDecks } from "./my-decks.js";
import type { QuestionChoice } from "./question-choice.js";
import { SumsPicker } from "./sums-picker.js";
import { useDeckDialogs } from "./use-deck-dialogs.js";

export interface QuestionPickerProps {
  /** Undefined is no questions. `deckFor` turns any other into a deck. */
  readonly value: QuestionChoice | undefined;
  /** What to call the choice of none, if it means something other than no questions. */
  readonly noneLabel?: string;
  onChange(choice: QuestionChoice | undefined): void;
}

/** Picks no questions, sums, or one of My decks. A deck that is brought or written here is picked too. */
export function QuestionPicker({ value, noneLabel = texts.decks.none, onChange }: QuestionPickerProps): JSX.Element {
  const words = texts.decks;
  const { items: decks } = useObservable(myDecks);
  const group = useId();
  const picked = value && "deckId" in value ? value : undefined;
  const pick = (deckId: string): void => onChange(deckId === picked?.deckId ? picked : { deckId });
  const dialogs = useDeckDialogs(pick);
  return (
    <fieldset class="question-picker" aria-label={words.which}>
      <label class="deck-option">
        <input type="radio" name={group} checked={!value} onChange={() => onChange(undefined)} />
        {noneLabel}
      </label>
      <SumsPicker
        group={group}
        value={value && "sums" in value ? value.sums : undefined}
        onChange={(sums) => onChange({ sums })}
      />
      {decks.map((own) => (
        <div class="own-deck" key={own.id}>
          <div>
            <label class="deck-option">
              <input type="radio" name={group} checked={own.id === picked?.deckId} onChange={() => pick(own.id)} />
              <span>
                <bdi>{deckTitleOf(own.draft)}</bdi> <small>{words.count(deckOf(own.draft).questions.length)}</small>
              </span>
            </label>
            <IconButton icon="pencil" label={words.edit(deckTitleOf(own.draft))} onClick={() => dialogs.edit(own)} />
          </div>
          {own.id === picked?.deckId && (
            <>
              {!myDecks.isInStorage(own.id) && <p class="error-box">{words.notKept}</p>}
              <FlashCardFields
                deck={deckOf(own.draft)}
                value={picked.flashCards}
                onChange={(flashCards) => onChange({ ...picked, flashCards })}
              />
            </>
          )}
        </div>
      ))}
      <div class="button-row">
        <Button onClick={dialogs.bring}>{words.bring.title}</Button>
        <Button onClick={dialogs.write}>{words.write}</Button>
      </div>
      {dialogs.shown}
    </fieldset>
  );
}
