import type { JSX } from "preact";
import type { SpecialSquare } from "../../../engine/data/board-data.js";
import { effectName } from "../../../text/describe-board.js";
import { texts } from "../../lib/texts.js";
import { IconButton } from "../../ui/icon.js";
import { NumberField } from "../../ui/number-field.js";
import { ANY_SQUARE } from "../model/design.js";
import { countFieldOf, withCount } from "../model/specials.js";

export interface SpecialRowProps {
  readonly special: SpecialSquare;
  readonly row: number;
  onChange(special: SpecialSquare, field: "at" | "count"): void;
  onRemove(): void;
}

/** A special square in the table, with its count if its effect has one. */
export function SpecialRow({ special, row, onChange, onRemove }: SpecialRowProps): JSX.Element {
  const words = texts.designer.table;
  const { at, effect, count = 1 } = special;
  const name = effectName(effect, texts);
  const field = countFieldOf(effect);
  const unit = field ? texts.designer.special.units[field.unit] : "";
  return (
    <tr>
      <th scope="row">{name}</th>
      <td>
        <NumberField
          isLabelHidden
          label={words.cell(name, row)}
          {...ANY_SQUARE}
          value={at}
          onChange={(square) => square !== at && onChange({ ...special, at: square }, "at")}
        />
      </td>
      <td>
        {field && (
          <NumberField
            isLabelHidden
            label={words.cell(unit, row)}
            least={field.least}
            most={field.most}
            value={count}
            onChange={(next) => next !== count && onChange(withCount(special, next), "count")}
          />
        )}
      </td>
      <td colSpan={2} class="unit">
        {unit}
      </td>
      <td>
        <IconButton icon="close" label={words.removeEffect(name, at)} onClick={onRemove} />
      </td>
    </tr>
  );
}
