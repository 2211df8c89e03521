import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { texts } from "../lib/texts.js";
import { loadTypesetterFor } from "../questions/math-text.js";
import { Button, Select, Switch } from "../ui/fields.js";
import { ScenePills } from "../ui/scene-picker.js";
import { type Part, type Shared, shareChoices } from "./choices.js";

/** Eight cards fill a page. */
const CARD_COUNTS = [24, 48, 96];

/** What to print, and the button that does. `children` are further buttons beside it. */
export function PaperSection({ shared, children }: { shared: Shared; children: ComponentChildren }): JSX.Element {
  const words = texts.share;
  const { deck, offeredParts, parts, cardCount, theme } = shared;
  const [isPreparing, setPreparing] = useState(false);
  const toggle = (part: Part): void => {
    // A part that is not on offer now stays chosen, for when it is.
    const kept = [...shareChoices.value.parts.filter((other) => !offeredParts.includes(other)), ...parts];
    shareChoices.update({ parts: parts.includes(part) ? kept.filter((other) => other !== part) : [...kept, part] });
  };
  const printWhenReady = async (): Promise<void> => {
    if (isPreparing) return;
    setPreparing(true);
    await loadTypesetterFor(deck ? [deck] : []);
    // Formulas are typeset in the render that follows.
    setTimeout(() => {
      setPreparing(false);
      print();
    });
  };
  const deckSize = deck?.questions.length ?? 0;
  const counts = [...CARD_COUNTS.filter((count) => count < deckSize), deckSize];

  return (
    <>
      <h3>{words.paper}</h3>
      <fieldset class="print-parts" aria-label={words.whatToPrint}>
        {offeredParts.map((part) => (
          <label key={part} class="toggle">
            <input type="checkbox" checked={parts.includes(part)} onChange={() => toggle(part)} />
            <span>{words.parts[part]}</span>
          </label>
        ))}
      </fieldset>
      {counts.length > 1 && (parts.includes("cards") || parts.includes("answers")) && (
        <Select
          label={words.cardCount}
          options={counts.map((count) => ({
            value: String(count),
            label: count < deckSize ? words.firstCards(count) : words.allCards(count),
          }))}
          value={String(cardCount)}
          onChange={(count) => shareChoices.update({ cardCount: Number(count) })}
        />
      )}
      <ScenePills />
      <Switch
        label={words.saveInk}
        isOn={theme === "ink"}
        onChange={(savesInk) => shareChoices.update({ theme: savesInk ? "ink" : "light" })}
      />
      <div class="button-row">
        <Button isWaiting={isPreparing} onClick={printWhenReady}>
          {words.print}
        </Button>
        {children}
      </div>
    </>
  );
}
