import type { JSX } from "preact";
import { defaultRules, type Rules } from "../../engine/data/rules.js";
import { diceShapeOf } from "../../engine/dice/shape.js";
import { texts } from "../lib/texts.js";
import { optionsOf, Select, Switch } from "../ui/fields.js";

export interface RuleFieldsProps {
  readonly rules: Rules;
  onChange(changes: Partial<Rules>): void;
}

/** The rules in plain words. One that has no effect for now is left out. */
export function RuleFields({ rules, onChange }: RuleFieldsProps): JSX.Element {
  const words = texts.rules;
  // A board from a file may have a value that is not among the common ones.
  const selectAmong = <Name extends keyof Rules>(
    name: Name,
    label: string,
    common: readonly Rules[Name][],
    labelOf: (value: Rules[Name]) => string,
  ): JSX.Element => {
    const values = new Map([...common, rules[name]].map((value) => [String(value), value]));
    return (
      <Select
        label={label}
        options={[...values].map(([key, value]) => ({ value: key, label: labelOf(value) }))}
        value={String(rules[name])}
        onChange={(key) => onChange({ [name]: values.get(key) })}
      />
    );
  };
  const select = (name: "finish" | "enterAt" | "penalty", label: string): JSX.Element => (
    <Select<string>
      label={label}
      options={optionsOf<string>(words[name].options)}
      value={rules[name]}
      onChange={(value) => onChange({ [name]: value })}
    />
  );
  const bonuses: Rules["rollAgain"][] = ["never", "highest"];
  if (diceShapeOf(rules.dice).count > 1) bonuses.push("doubles");
  const hasBonus = rules.rollAgain !== "never";
  return (
    <>
      {selectAmong("dice", words.dice.label, ["1d6", "2d6"], (dice) => words.dice.option(diceShapeOf(dice)))}
      {selectAmong("enterOn", words.enterOn.label, [[], [6], [1, 6]], words.enterOn.option)}
      {rules.enterOn.length > 0 && select("enterAt", words.enterAt.label)}
      {select("finish", words.finish.label)}
      {selectAmong("rollAgain", words.rollAgain.label, bonuses, (bonus) => words.rollAgain.options[bonus])}
      {hasBonus && select("penalty", words.penalty.label(rules.maxRolls))}
      {/* `maxRolls` also limits "go again" squares, so a changed value is shown even without bonus rolls. */}
      {(hasBonus || rules.maxRolls !== defaultRules.maxRolls) &&
        selectAmong("maxRolls", words.maxRolls, [2, 3, 4], String)}
      <Switch label={words.start} isOn={rules.start === 1} onChange={(isOn) => onChange({ start: isOn ? 1 : 0 })} />
      {(["capture", "chain", "playOn"] as const).map((name) => (
        <Switch key={name} label={words[name]} isOn={rules[name]} onChange={(isOn) => onChange({ [name]: isOn })} />
      ))}
    </>
  );
}
