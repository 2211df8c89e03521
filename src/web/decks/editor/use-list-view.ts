import { useLayoutEffect, useState } from "preact/hooks";
import type { Draft } from "../draft.js";
import { mentions, needsChecking } from "./edits.js";

interface ViewState {
  readonly search: string;
  readonly isOnlyToCheck: boolean;
  /** The page that shows is the one that has this question, or the next that is listed. */
  readonly anchor: number;
  /** The question whose form is open. The key stays while it is moved, so that the form keeps the focus. */
  readonly open?: { readonly index: number; readonly key: object } | undefined;
}

export interface ListView extends ViewState {
  /** The indexes of the questions that are listed, a page at a time. */
  readonly pages: readonly (readonly number[])[];
  readonly page: number;
  update(changes: Partial<ViewState>): void;
  edit(index: number): void;
  /** Closes the form, and brings a question into sight. It gets the focus too, unless that is to stay where it can. */
  show(index: number, keepsFocus?: boolean): void;
}

/** Drawing only so many keeps typing quick in a deck of thousands. */
const PAGE_SIZE = 50;
export const UNFILTERED = { search: "", isOnlyToCheck: false };

/** Which of a deck's questions the editor lists, and which it has open. */
export function useListView({ questions }: Draft): ListView {
  const [state, setState] = useState<ViewState>({ ...UNFILTERED, anchor: 0 });
  const [target, setTarget] = useState<{ index: number; keepsFocus: boolean }>();
  const update = (changes: Partial<ViewState>): void => setState((last) => ({ ...last, ...changes }));
  // An undo, or another tab, may have shortened the deck.
  const open = state.open && { ...state.open, index: Math.min(state.open.index, questions.length) };

  const listed = questions.flatMap((question, index) => {
    const isWanted = mentions(question, state.search) && (!state.isOnlyToCheck || needsChecking(question));
    return isWanted || index === open?.index ? [index] : [];
  });
  if (open?.index === questions.length) listed.push(open.index);
  const pages = Array.from({ length: Math.ceil(listed.length / PAGE_SIZE) }, (_, at) =>
    listed.slice(at * PAGE_SIZE, (at + 1) * PAGE_SIZE),
  );
  const nearest = (wanted: number): number => listed.find((index) => index >= wanted) ?? listed.at(-1) ?? 0;
  const anchor = nearest(open?.index ?? state.anchor);

  useLayoutEffect(() => {
    if (!target) return;
    const row = document.querySelector(`.deck-question[data-index="${nearest(target.index)}"]`);
    if (!target.keepsFocus || document.activeElement === document.body)
      (row ?? document.querySelector(".deck-editor-bar"))?.querySelector("button")?.focus();
    row?.scrollIntoView({ block: "nearest" });
  }, [target]);

  return {
    ...state,
    open,
    pages,
    page: pages.findIndex((page) => page.includes(anchor)),
    update,
    edit: (index) => update({ open: { index, key: {} } }),
    show(index, keepsFocus = false) {
      update({ open: undefined, anchor: index });
      setTarget({ index, keepsFocus });
    },
  };
}
