import type { JSX, RefObject } from "preact";
import { useState } from "preact/hooks";
import { limits } from "../../../engine/common/limits.js";
import { texts } from "../../lib/texts.js";
import type { EditorProps } from "../model/design.js";
import { labelAt, withLabel } from "../model/labels.js";

export interface LabelInputProps extends EditorProps {
  readonly square: number;
  readonly inputRef?: RefObject<HTMLInputElement | null>;
  onKeyDown?(event: KeyboardEvent): void;
  onFocus?(): void;
  onBlur?(): void;
}

/** The words on one square. Each keystroke is applied, and together they make one step of undo. */
export function LabelInput({ design, square, inputRef, onChange, ...handlers }: LabelInputProps): JSX.Element {
  // A label is stored trimmed, which would swallow each space as it was typed.
  const [typed, setTyped] = useState("");
  const stored = labelAt(design, square) ?? "";
  const type = (text: string): void => {
    setTyped(text);
    onChange(withLabel(design, square, text), `label ${square}`);
  };
  return (
    <input
      ref={inputRef ?? null}
      type="text"
      class="label-input"
      dir="auto"
      autocomplete="off"
      autocapitalize="none"
      enterkeyhint="next"
      aria-label={texts.labels.wordsOn(square)}
      placeholder={texts.labels.wordsOn(square)}
      maxLength={limits.maxLabelLength}
      value={typed.trim() === stored ? typed : stored}
      onInput={({ currentTarget }) => type(currentTarget.value)}
      {...handlers}
    />
  );
}
