import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { asksQuestions } from "../../engine/data/rules.js";
import { describeChoice } from "../decks/question-choice.js";
import { lazy } from "../lib/lazy.js";
import { useObservable } from "../lib/observable.js";
import { texts } from "../lib/texts.js";
import { chooseQuestions, type Shared, shareChoices } from "./choices.js";

const QuestionPicker = lazy(async () => (await import("../decks/question-picker.js")).QuestionPicker);

/** The questions that go with the board. It starts open for a board that asks some, and has none yet. */
export function QuestionsSection({ shared: { board, deck } }: { shared: Shared }): JSX.Element {
  const { questions } = useObservable(shareChoices);
  const [isOpen, setOpen] = useState(!deck && asksQuestions(board.rules ?? {}));
  return (
    <details class="share-questions" open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{questions ? texts.share.questions(describeChoice(questions)) : texts.share.addQuestions}</summary>
      {isOpen && <QuestionPicker value={questions} onChange={chooseQuestions} />}
    </details>
  );
}
