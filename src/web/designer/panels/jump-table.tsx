import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { type Jump, jumpKind, type SpecialSquare } from "../../../engine/data/board-data.js";
import { type BuiltInEffectName, builtInEffectNames } from "../../../engine/effects/built-in.js";
import type { Design } from "../../boards/design.js";
import { formatChange } from "../../lib/figures.js";
import { texts } from "../../lib/texts.js";
import type { Figures } from "../../odds/board-analysis.js";
import { Button } from "../../ui/fields.js";
import { IconButton } from "../../ui/icon.js";
import { NumberField } from "../../ui/number-field.js";
import { ANY_SQUARE, type EditorProps, hasItem, type JumpEnd, withJump, withoutJump } from "../model/design.js";
import { toggledSpecial, usualSpecial } from "../model/specials.js";
import { LabelTable } from "./label-table.js";
import { SpecialRow } from "./special-row.js";

const ROWS_AT_A_TIME = 60;

/** The jumps, effects and labels as an editable table, with the turns that each jump adds. */
export function JumpTable({
  design,
  figures,
  onChange,
}: EditorProps & { figures: Figures | null | undefined }): JSX.Element {
  const words = texts.designer.table;
  const [rows, setRows] = useState(ROWS_AT_A_TIME);
  const [newJump, setNewJump] = useState({ from: 2, to: Math.min(design.size, design.columns + 2) });
  const [refusedFor, setRefusedFor] = useState<Design>();
  const form = useRef<HTMLFormElement>(null);
  const table = useRef<HTMLTableElement>(null);
  const turnsAddedBy = new Map(figures?.squares.jumps.map(({ from, turnsAdded }) => [from, turnsAdded]));
  // The pressed button is about to be removed, so move the focus to the table first.
  const remove = (rest: Design): void => {
    table.current?.focus({ preventScroll: true });
    onChange(rest);
  };
  /** Applies a change that puts `item` on the board, unless it is there already. */
  const place = (item: Jump | SpecialSquare, changed: Design, field?: string): void => {
    const isRepeat = hasItem(design, item);
    setRefusedFor(isRepeat ? design : undefined);
    if (!isRepeat) onChange(changed, field);
  };
  const add = (event: Event): void => {
    event.preventDefault();
    place(newJump, { ...design, jumps: [...design.jumps, newJump] });
  };
  const toggle = (effect: BuiltInEffectName): void => {
    if (form.current?.querySelector("input")?.reportValidity())
      onChange(toggledSpecial(design, newJump.from, usualSpecial(effect)));
  };
  // The figures change with each move of a drag, and the labels' fields need not be rendered again for them.
  const labelTable = useMemo(
    () => <LabelTable {...{ design, rows, onChange }} onRemove={remove} />,
    [design, rows, texts],
  );

  return (
    <>
      <form ref={form} class="field-row" onSubmit={add} onInput={() => setRefusedFor(undefined)}>
        <NumberField
          label={words.from}
          {...ANY_SQUARE}
          value={newJump.from}
          onChange={(from) => setNewJump({ ...newJump, from })}
        />
        <NumberField
          label={words.to}
          {...ANY_SQUARE}
          value={newJump.to}
          onChange={(to) => setNewJump({ ...newJump, to })}
        />
        <button type="submit" class="button">
          {words.add}
        </button>
        {refusedFor === design && (
          <p class="field-error" role="alert">
            {words.alreadyThere}
          </p>
        )}
      </form>
      <div class="button-row">
        {builtInEffectNames.map((effect) => (
          <Button key={effect} onClick={() => toggle(effect)}>
            {words.effectOn(texts.effects[effect].name, newJump.from)}
          </Button>
        ))}
      </div>
      <table ref={table} class="jump-table" tabIndex={-1}>
        <thead>
          <tr>
            {[words.kind, words.from, words.to, words.worth, words.pin].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>
          {design.jumps.slice(0, rows).map((jump, index) => {
            const added = turnsAddedBy.get(jump.from);
            const move = (end: JumpEnd, square: number): void => {
              const moved = { ...jump, [end]: square };
              if (square !== jump[end]) place(moved, withJump(design, index, moved), `${end} ${index}`);
            };
            return (
              <tr key={index}>
                <th scope="row">{words.kinds[jumpKind(jump)]}</th>
                {(["from", "to"] as const).map((end) => (
                  <td key={end}>
                    <NumberField
                      isLabelHidden
                      label={words.cell(words[end], index)}
                      {...ANY_SQUARE}
                      value={jump[end]}
                      onChange={(square) => move(end, square)}
                    />
                  </td>
                ))}
                <td dir="ltr">{typeof added === "number" ? formatChange(added) || "0" : "–"}</td>
                <td>
                  <input
                    type="checkbox"
                    aria-label={words.pinThis(jump)}
                    checked={jump.isPinned === true}
                    onChange={() => onChange(withJump(design, index, { isPinned: !jump.isPinned }))}
                  />
                </td>
                <td>
                  <IconButton
                    icon="close"
                    label={words.removeThis(jump)}
                    onClick={() => remove(withoutJump(design, index))}
                  />
                </td>
              </tr>
            );
          })}
          {design.squares.slice(0, rows).map((special, index) => (
            <SpecialRow
              key={`square ${index}`}
              special={special}
              row={design.jumps.length + index}
              onChange={(changed, field) =>
                place(changed, { ...design, squares: design.squares.with(index, changed) }, `${field} ${index}`)
              }
              onRemove={() => remove({ ...design, squares: design.squares.toSpliced(index, 1) })}
            />
          ))}
        </tbody>
      </table>
      {labelTable}
      {Math.max(design.jumps.length, design.squares.length, design.labels?.length ?? 0) > rows && (
        <Button onClick={() => setRows(4 * rows)}>{words.more}</Button>
      )}
    </>
  );
}
