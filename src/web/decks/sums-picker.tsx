import type { JSX } from "preact";
import { HIGHEST_TABLE, SUMS_WITHIN, type SumsChoice } from "../../questions/sums-choice.js";
import { texts } from "../lib/texts.js";
import { Pills } from "../ui/fields.js";
import { scrollIntoView } from "../ui/scroll.js";

export interface SumsPickerProps {
  /** The name that its radio buttons share with the other sources of questions. */
  readonly group: string;
  readonly value: SumsChoice | undefined;
  onChange(sums: SumsChoice): void;
}

/** They say what a kind is to a child who cannot read its name. */
const EXAMPLES: Readonly<Record<SumsChoice["kind"], string>> = {
  counting: "🍎🍎🍎",
  adding: "3 + 4",
  "taking-away": "9 − 2",
  "adding-and-taking-away": "+ −",
  times: "7 × 5",
  division: "20 ÷ 5",
};
/** Those that children learn first. */
const FIRST_TABLES = [2, 5, 10];
const TABLES = Array.from({ length: HIGHEST_TABLE }, (_, index) => index + 1);

/** One press picks a kind of sums, ready to play. What can be set for that kind then shows underneath. */
export function SumsPicker({ group, value, onChange }: SumsPickerProps): JSX.Element {
  const words = texts.decks;
  return (
    <>
      <div class="pills sums-kinds">
        {(Object.keys(EXAMPLES) as SumsChoice["kind"][]).map((kind) => (
          <label key={kind}>
            <input
              type="radio"
              name={group}
              checked={kind === value?.kind}
              onChange={() => onChange(withKind(value, kind))}
            />
            <span>
              <b aria-hidden="true">{EXAMPLES[kind]}</b>
              {words.sums[kind]}
            </span>
          </label>
        ))}
      </div>
      {value && value.kind !== "counting" && (
        <div key={value.kind} ref={scrollIntoView}>
          {"within" in value && (
            <Pills
              label={words.within}
              options={SUMS_WITHIN.map((limit) => ({ value: limit, label: limit }))}
              value={value.within}
              onChange={(within) => onChange({ ...value, within })}
            />
          )}
          {"tables" in value && (
            <TablePicker tables={value.tables} onChange={(tables) => onChange({ ...value, tables })} />
          )}
        </div>
      )}
    </>
  );
}

function TablePicker({
  tables,
  onChange,
}: {
  tables: readonly number[];
  onChange(tables: readonly number[]): void;
}): JSX.Element {
  const toggle = (toggled: number): void => {
    const next = TABLES.filter((table) => tables.includes(table) !== (table === toggled));
    onChange(next.length > 0 ? next : [toggled]);
  };
  return (
    <fieldset class="pills sums-tables">
      <legend>{texts.decks.tables}</legend>
      <div>
        {TABLES.map((table) => (
          <label key={table}>
            <input type="checkbox" checked={tables.includes(table)} onChange={() => toggle(table)} />
            <span>{table}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** Keeps the tables, or the limit, if the new kind has them too. */
function withKind(last: SumsChoice | undefined, kind: SumsChoice["kind"]): SumsChoice {
  if (kind === "counting") return { kind };
  if (kind === "times" || kind === "division")
    return { kind, tables: last && "tables" in last ? last.tables : FIRST_TABLES };
  return { kind, within: last && "within" in last ? last.within : SUMS_WITHIN[0] };
}
