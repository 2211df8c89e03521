import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { limits } from "../../../engine/common/limits.js";
import { type Jump, jumpKind, type SpecialSquare } from "../../../engine/data/board-data.js";
import { builtInEffectNames } from "../../../engine/effects/built-in.js";
import { effectName } from "../../../text/describe-board.js";
import { texts } from "../../../text/en/index.js";
import type { Design } from "../../boards/design.js";
import type { Figures } from "../../odds/board-analysis.js";
import { Button } from "../../ui/fields.js";
import { IconButton } from "../../ui/icon.js";
import { NumberField } from "../../ui/number-field.js";
import { type EditorProps, hasItem, type JumpEnd, toggledEffect, withJump, withoutJump } from "../model/design.js";

const words = texts.designer.table;
const ROWS_AT_A_TIME = 60;
const ANY_SQUARE = { least: 1, most: limits.maxSquares };

/** The jumps and effects as an editable table, with the turns that each jump adds. */
export function JumpTable({
  design,
  figures,
  onChange,
}: EditorProps & { figures: Figures | null | undefined }): JSX.Element {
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
  const toggle = (effect: string): void => {
    if (form.current?.querySelector("input")?.reportValidity()) onChange(toggledEffect(design, newJump.from, effect));
  };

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
                <td>{typeof added === "number" ? texts.designer.change(added) || "0" : "–"}</td>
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
          {design.squares.slice(0, rows).map(({ at, effect }, index) => {
            const name = effectName(effect, texts);
            const move = (square: number): void => {
              const moved = { at: square, effect };
              if (square !== at) place(moved, { ...design, squares: design.squares.with(index, moved) }, `at ${index}`);
            };
            return (
              <tr key={`square ${index}`}>
                <th scope="row">{name}</th>
                <td>
                  <NumberField
                    isLabelHidden
                    label={words.cell(name, design.jumps.length + index)}
                    {...ANY_SQUARE}
                    value={at}
                    onChange={move}
                  />
                </td>
                <td colSpan={3} />
                <td>
                  <IconButton
                    icon="close"
                    label={words.removeEffect(name, at)}
                    onClick={() => remove({ ...design, squares: design.squares.toSpliced(index, 1) })}
                  />
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {Math.max(design.jumps.length, design.squares.length) > rows && (
        <Button onClick={() => setRows(4 * rows)}>{words.more}</Button>
      )}
    </>
  );
}
