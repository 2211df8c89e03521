import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isWhole } from "../../engine/common/unchecked.js";

export interface NumberFieldProps {
  readonly label: string;
  readonly value: number;
  readonly least: number;
  readonly most: number;
  /** Whether the label is only for screen readers, as in a table. */
  readonly isLabelHidden?: boolean;
  onChange(value: number): void;
}

/** A whole number in a range. What is half typed stays in the field, and is passed on only once it is sound. */
export function NumberField({ label, value, least, most, isLabelHidden, onChange }: NumberFieldProps): JSX.Element {
  const [typed, setTyped] = useState<string>();
  useEffect(() => setTyped((text) => (Number(text) === value ? text : undefined)), [value]);
  const isSound = (text: string): boolean => text !== "" && isWhole(Number(text), least, most);
  return (
    <label class="number-field">
      <span class={isLabelHidden ? "visually-hidden" : undefined}>{label}</span>
      <input
        type="number"
        inputMode="numeric"
        min={least}
        max={most}
        value={typed ?? value}
        aria-invalid={typed !== undefined && !isSound(typed)}
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          if (isSound(currentTarget.value)) onChange(Number(currentTarget.value));
        }}
        onBlur={() => setTyped(undefined)}
      />
    </label>
  );
}
