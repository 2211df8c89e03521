import type { JSX } from "preact";
import { deckLimits } from "../../../questions/deck.js";
import { splitMath } from "../../../questions/math-text.js";
import { MathText } from "../../questions/math-text.js";

export interface TextFieldProps {
  readonly label: string;
  readonly value: string;
  onChange(value: string): void;
  /** Shift and Enter make a new line. */
  onEnter(field: HTMLElement): void;
}

/** A field for a question's text. Any maths in it is shown typeset underneath. */
export function TextField({ label, value, onChange, onEnter }: TextFieldProps): JSX.Element {
  return (
    <div class="deck-text-field">
      <textarea
        rows={value.split("\n").length}
        dir="auto"
        aria-label={label}
        placeholder={label}
        enterkeyhint="next"
        maxLength={deckLimits.maxTextLength}
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
          event.preventDefault();
          onEnter(event.currentTarget);
        }}
      />
      {splitMath(value).some(({ isMath }) => isMath) && (
        <p dir="auto">
          <MathText text={value} />
        </p>
      )}
    </div>
  );
}
