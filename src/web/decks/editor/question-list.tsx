import type { JSX } from "preact";
import { deckLimits } from "../../../questions/deck.js";
import { texts } from "../../lib/texts.js";
import { Select, Switch } from "../../ui/fields.js";
import { IconButton } from "../../ui/icon.js";
import type { Draft } from "../draft.js";
import { BLANK_QUESTION, needsChecking, withoutQuestion, withQuestion, withQuestionMoved } from "./edits.js";
import { QuestionForm } from "./question-form.js";
import { type QuestionProps, QuestionRow } from "./question-row.js";
import type { ListView } from "./use-list-view.js";

export interface QuestionListProps {
  readonly draft: Draft;
  readonly view: ListView;
  onChange(draft: Draft, field?: string): void;
}

/** Fewer than this are found by looking. */
const FEWEST_TO_SEARCH = 12;

export function QuestionList({ draft, view, onChange }: QuestionListProps): JSX.Element {
  const { questions } = draft;
  const { open } = view;
  const shown = view.pages[view.page] ?? [];
  const propsOf = (index: number): QuestionProps => ({
    question: questions[index] ?? BLANK_QUESTION,
    index,
    onChange: (changes, field) => onChange(withQuestion(draft, index, changes), field && `${index} ${field}`),
    onDelete() {
      onChange(withoutQuestion(draft, index));
      view.show(index);
    },
  });
  const row = (index: number): JSX.Element => (
    <QuestionRow key={index} {...propsOf(index)} onEdit={() => view.edit(index)} />
  );
  const form = ({ index, key }: NonNullable<typeof open>): JSX.Element => (
    <QuestionForm
      key={key}
      {...propsOf(index)}
      count={questions.length}
      onMove={(to) => {
        if (to === index) return;
        onChange(withQuestionMoved(draft, index, to));
        view.update({ open: { index: to, key } });
      }}
      onNext={() => (index + 1 < deckLimits.maxQuestions ? view.edit(index + 1) : view.show(index))}
      onClose={() => view.show(index)}
    />
  );
  return (
    <>
      <Filters draft={draft} view={view} />
      {shown.length === 0 && questions.length > 0 && <p>{texts.decks.editor.noneFound}</p>}
      {/* The form stands between two lists, so that moving its question never moves its elements. */}
      <ol class="deck-questions">
        {shown.filter((index) => !open || index < open.index).map(row)}
        {open && form(open)}
        {open && shown.filter((index) => index > open.index).map(row)}
      </ol>
      {view.pages.length > 1 && <Pager view={view} />}
    </>
  );
}

function Filters({ draft: { questions }, view }: Omit<QuestionListProps, "onChange">): JSX.Element {
  const words = texts.decks.editor;
  // The question that is being typed is unfinished for a while, which is no news.
  const toCheck = questions.filter((question, index) => index !== view.open?.index && needsChecking(question)).length;
  const fromTop = { anchor: 0, open: undefined };
  return (
    <>
      {(questions.length >= FEWEST_TO_SEARCH || view.search !== "") && (
        <input
          type="text"
          dir="auto"
          aria-label={words.find(questions.length)}
          placeholder={words.find(questions.length)}
          value={view.search}
          onInput={({ currentTarget }) => view.update({ ...fromTop, search: currentTarget.value })}
        />
      )}
      {(toCheck > 0 || view.isOnlyToCheck) && (
        <Switch
          label={words.onlyToCheck(toCheck)}
          isOn={view.isOnlyToCheck}
          onChange={(isOnlyToCheck) => view.update({ ...fromTop, isOnlyToCheck })}
        />
      )}
    </>
  );
}

function Pager({ view: { pages, page, show, update } }: { view: ListView }): JSX.Element {
  const words = texts.decks.editor;
  const firstOn = (at: number): number => pages[at]?.[0] ?? 0;
  const options = pages.map((indexes, at) => ({
    value: `${at}`,
    label: words.page(firstOn(at) + 1, (indexes.at(-1) ?? 0) + 1),
  }));
  return (
    <div class="deck-pager">
      <Select
        label={words.showing}
        options={options}
        value={`${page}`}
        onChange={(at) => update({ open: undefined, anchor: firstOn(Number(at)) })}
      />
      <IconButton icon="back" label={words.earlier} isDisabled={page === 0} onClick={() => show(firstOn(page - 1))} />
      <IconButton
        icon="forward"
        label={words.later}
        isDisabled={page === pages.length - 1}
        onClick={() => show(firstOn(page + 1))}
      />
    </div>
  );
}
