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

/** A whole number in a range. Half-typed text stays in the field, and `onChange` hears only valid values. */
export function NumberField({ label, value, least, most, isLabelHidden, onChange }: NumberFieldProps): JSX.Element {
  const [typed, setTyped] = useState<string>();
  useEffect(() => setTyped((text) => (Number(text) === value ? text : undefined)), [value]);
  const isValid = (text: string): boolean => text !== "" && isWhole(Number(text), least, most);
  return (
    <label class="number-field">
      <span class={isLabelHidden ? "visually-hidden" : undefined}>{label}</span>
      <input
        type="number"
        inputMode="numeric"
        min={least}
        max={most}
        value={typed ?? value}
        aria-invalid={typed !== undefined && !isValid(typed)}
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          if (isValid(currentTarget.value)) onChange(Number(currentTarget.value));
        }}
        onBlur={() => setTyped(undefined)}
      />
    </label>
  );
}
