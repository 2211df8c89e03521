import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Deck } from "../../questions/deck.js";
import { splitMath, splitSums } from "../../questions/math-text.js";
import { Observable, useObservable } from "../lib/observable.js";

const typesetter = new Observable<Partial<typeof import("./typeset.js")>>({});

/** Until this has succeeded, formulas show as they were written. */
async function loadTypesetter(): Promise<void> {
  if (typesetter.value.typeset) return;
  await import("./typeset.js").then(
    ({ typeset }) => typesetter.update({ typeset }),
    () => {},
  );
}

/** Loads it ahead of the first formula, in case the network goes before that is asked. It never rejects. */
export async function loadTypesetterFor(decks: readonly Deck[]): Promise<void> {
  const deckTexts = decks
    .flatMap(({ questions }) => questions)
    .flatMap(({ text, right = [], wrong = [], explanation = "" }) => [text, ...right, ...wrong, explanation]);
  if (deckTexts.some((text) => splitMath(text).some(({ isMath }) => isMath))) await loadTypesetter();
}

/** For whatever measures text, since a formula changes its size when it is typeset. */
export function useIsTypesetterLoaded(): boolean {
  return useObservable(typesetter).typeset !== undefined;
}

/** A deck's text: plain, but for the formulas in it. */
export function MathText({ text }: { text: string }): JSX.Element {
  const parts = useMemo(() => splitMath(text), [text]);
  return (
    <>
      {parts.map((part, index) =>
        part.isMath ? <Formula key={index} tex={part.text} /> : withSumsIsolated(part.text),
      )}
    </>
  );
}

/** Among right-to-left words, or on such a page, "7 − 3" would be shown as "3 − 7". */
function withSumsIsolated(text: string): (JSX.Element | string)[] {
  return splitSums(text).map((part, index) =>
    part.isMath ? (
      <bdi key={index} class="sum" dir="ltr">
        {part.text}
      </bdi>
    ) : (
      part.text
    ),
  );
}

function Formula({ tex }: { tex: string }): JSX.Element {
  const host = useRef<HTMLSpanElement>(null);
  const { typeset } = useObservable(typesetter);
  useLayoutEffect(() => {
    const element = host.current;
    if (!element) return;
    const asWritten = `$${tex}$`;
    element.textContent = asWritten;
    if (!typeset) return void loadTypesetter();
    try {
      typeset(tex, element);
    } catch {
      element.textContent = asWritten;
    }
  }, [tex, typeset]);
  return <span ref={host} class="formula" dir="ltr" />;
}
