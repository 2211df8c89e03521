import type { JSX } from "preact";
import { builtInEffectNames } from "../../../engine/effects/built-in.js";
import { texts } from "../../lib/texts.js";
import { Pills } from "../../ui/fields.js";
import { NumberField } from "../../ui/number-field.js";
import { countFieldOf, type Special, usualSpecial, withCount } from "../model/specials.js";

export interface SpecialPickerProps {
  readonly special: Special;
  onChange(special: Special): void;
}

/** Chooses the effect that a press puts on a square, and its count. */
export function SpecialPicker({ special, onChange }: SpecialPickerProps): JSX.Element {
  const words = texts.designer.special;
  const field = countFieldOf(special.effect);
  return (
    <div class="special-picker">
      <Pills
        label={words.effect}
        options={builtInEffectNames.map((value) => ({ value, label: texts.effects[value].name }))}
        value={special.effect}
        onChange={(effect) => onChange(usualSpecial(effect))}
      />
      {field && (
        <NumberField
          label={words.units[field.unit]}
          least={field.least}
          most={field.most}
          value={special.count ?? 1}
          onChange={(count) => onChange(withCount(special, count))}
        />
      )}
    </div>
  );
}
