import type { JSX } from "preact";
import type { Rules } from "../../engine/rules.js";
import { texts } from "../texts.js";
import { Button, optionsOf, Select, Switch } from "../ui/fields.js";
import { nameOf, rulesOf, type Setup } from "./setup.js";

export interface SetupProps {
  readonly setup: Setup;
  onChange(changes: Partial<Setup>): void;
}

const words = texts.rules;

export function usualRules({ players }: Setup): Partial<Setup> {
  return { rules: {}, players: players.map((player) => ({ ...player, piece: "pawn" })) };
}

export function HouseRules({ setup, onChange }: SetupProps): JSX.Element {
  const { players } = setup;
  const usual = rulesOf({ ...setup, rules: {} });
  const rules = rulesOf(setup);
  const changes =
    (Object.keys(rules) as (keyof Rules)[]).filter((name) => String(rules[name]) !== String(usual[name])).length +
    players.filter(({ piece }) => piece !== "pawn").length;
  return (
    <details class="house-rules">
      <summary>
        {words.title}
        {changes > 0 && <span class="tag">{words.changed(changes)}</span>}
      </summary>
      <RuleFields rules={rules} onChange={(changed) => onChange({ rules: { ...setup.rules, ...changed } })} />
      {players.map((player, seat) => (
        <Select
          key={seat}
          label={words.pieceOf(nameOf(player))}
          options={optionsOf(words.pieces)}
          value={player.piece}
          onChange={(piece) => onChange({ players: players.with(seat, { ...player, piece }) })}
        />
      ))}
      <Button kind="quiet" onClick={() => onChange(usualRules(setup))}>
        {words.reset}
      </Button>
    </details>
  );
}

/** The rules in plain words. One that has no effect for now is left out. */
export function RuleFields({
  rules,
  onChange,
}: {
  rules: Rules;
  onChange(changes: Partial<Rules>): void;
}): JSX.Element {
  const select = (name: "dice" | "finish" | "enterAt" | "rollAgain" | "penalty"): JSX.Element => (
    <Select<string>
      label={words[name].label}
      options={optionsOf<string>(words[name].options).filter(
        ({ value }) => value !== "doubles" || rules.dice !== "1d6",
      )}
      value={rules[name]}
      onChange={(value) => onChange({ [name]: value })}
    />
  );
  return (
    <>
      {select("dice")}
      <Select<string>
        label={words.enterOn.label}
        options={optionsOf(words.enterOn.options).sort((a, b) => a.value.length - b.value.length)}
        value={rules.enterOn.join()}
        onChange={(totals) => onChange({ enterOn: totals === "" ? [] : totals.split(",").map(Number) })}
      />
      {rules.enterOn.length > 0 && select("enterAt")}
      {select("finish")}
      {select("rollAgain")}
      {rules.rollAgain !== "never" && select("penalty")}
      <Switch label={words.start} isOn={rules.start === 1} onChange={(isOn) => onChange({ start: isOn ? 1 : 0 })} />
      {(["capture", "chain", "playOn"] as const).map((name) => (
        <Switch key={name} label={words[name]} isOn={rules[name]} onChange={(isOn) => onChange({ [name]: isOn })} />
      ))}
    </>
  );
}
