import type { JSX } from "preact";
import { texts } from "../../text/en/index.js";
import { optionsOf, Pills, Select } from "../ui/fields.js";
import type { SetupProps } from "./house-rules.js";
import { isLength, isLongEnoughFor, MINUTES, type Setup } from "./setup.js";

export function LengthPicker({ setup, onChange }: SetupProps): JSX.Element {
  const { board, players } = setup;
  const lengths = optionsOf(texts.start.lengths).map(({ value, label }) => ({
    value,
    isDisabled: !isLongEnoughFor(value, players.length),
    label: (
      <>
        {label} <small>{texts.start.aboutMinutes(MINUTES[value])}</small>
      </>
    ),
  }));
  return (
    <>
      <Pills<Setup["board"]>
        label={texts.start.howLong}
        options={lengths}
        value={board}
        onChange={(length) => onChange({ board: length })}
      />
      <Select<Setup["board"]>
        label={texts.start.orBoard}
        options={[{ value: "medium", label: texts.start.noBoard }, ...optionsOf(texts.start.boards)]}
        value={isLength(board) ? "medium" : board}
        onChange={(name) => onChange({ board: name })}
      />
    </>
  );
}
