import { type Fault, fault } from "../common/errors.js";
import { limits } from "../common/limits.js";
import { isFields, isWhole, listOf, quote } from "../common/unchecked.js";
import { diceShapeOf, isDiceText } from "../dice/shape.js";

/** The house rules. They are plain data, and they all combine. */
export interface Rules {
  /** The start square. 0 is off the board. */
  readonly start: 0 | 1;
  /** "2d6" is two dice of six sides, summed. */
  readonly dice: `${number}d${number}`;
  /** A walk past the last square is not possible, ends on it, or counts back from it. */
  readonly finish: "exact" | "reach" | "bounce";
  /** A jump that ends where another starts takes that one too. */
  readonly chain: boolean;
  /** If not empty, the only totals on which a piece leaves the start. */
  readonly enterOn: readonly number[];
  /** Such a piece moves by its roll, or goes to the first square after the start. */
  readonly enterAt: "roll" | "first";
  /** Which rolls are bonus rolls, and earn another. */
  readonly rollAgain: "never" | "highest" | "doubles";
  /** The most rolls in one turn. */
  readonly maxRolls: number;
  /** What `maxRolls` bonus rolls in one turn cost. */
  readonly penalty: "none" | "void-roll" | "void-turn" | "restart";
  /** Coming to rest on other pieces sends them to the start. */
  readonly capture: boolean;
  /** After the winner, the rest play for places. */
  readonly playOn: boolean;
}

/** These never change: stored boards and links name only the rules that differ from them. */
export const defaultRules: Rules = frozenRules({
  start: 0,
  dice: "1d6",
  finish: "exact",
  chain: false,
  enterOn: [],
  enterAt: "roll",
  rollAgain: "never",
  maxRolls: 3,
  penalty: "none",
  capture: false,
  playOn: false,
});

export type RuleSetName = "classic" | "sixes" | "two-dice";

/** Mixes that people really play. Each holds only what it changes, so it spreads into others. */
export const ruleSets: Readonly<Record<RuleSetName, Partial<Rules>>> = Object.freeze({
  classic: frozenRules({}),
  sixes: frozenRules({ rollAgain: "highest", penalty: "void-turn" }),
  // Two dice cannot total 1, so an exact finish would strand a piece one square from home.
  "two-dice": frozenRules({ dice: "2d6", rollAgain: "doubles", finish: "bounce" }),
});

/** Every option spelled out: `overrides`, or else the board's own, or else the default. */
export function rulesInForce(ofBoard: Partial<Rules> = {}, overrides: Partial<Rules> = {}): Rules {
  return Object.freeze({ ...defaultRules, ...frozenRules(ofBoard), ...frozenRules(overrides) });
}

/** A copy that nobody can change. An option that is `undefined` is left out, so it overrides nothing. */
export function frozenRules<const Some extends Partial<Rules>>(rules: Some): Some {
  const copy: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(rules)) {
    if (value !== undefined) copy[name] = Array.isArray(value) ? Object.freeze([...value]) : value;
  }
  return Object.freeze(copy) as Some;
}

/** The values of each option that has a fixed few. */
export const ruleChoices = {
  start: [0, 1],
  finish: ["exact", "reach", "bounce"],
  chain: [false, true],
  enterAt: ["roll", "first"],
  rollAgain: ["never", "highest", "doubles"],
  penalty: ["none", "void-roll", "void-turn", "restart"],
  capture: [false, true],
  playOn: [false, true],
} as const satisfies { [Name in keyof Rules]?: readonly Rules[Name][] };

/** Faults in single options: unknown names and unknown values. */
export function optionFaults(rules: unknown): Fault[] {
  if (!isFields(rules)) {
    return [fault("bad-rules", `Rules are an object such as {"finish": "reach"}; found ${quote(rules)}.`)];
  }
  return Object.entries(rules).flatMap(([name, value]) => optionFault(name, value) ?? []);
}

/** The options that have no fault. */
export function soundOptions(rules: unknown): Partial<Rules> {
  const given = isFields(rules) ? Object.entries(rules) : [];
  return Object.fromEntries(given.filter(([name, value]) => !optionFault(name, value)));
}

function optionFault(name: string, value: unknown): Fault | undefined {
  if (!isRuleName(name)) {
    const names = listOf(Object.keys(defaultRules), "and");
    return fault("bad-rules", `There is no rule ${quote(name)}. The rules are ${names}.`);
  }
  if (value === undefined) return undefined;
  const unless = (sound: boolean, wanted: string, code: "bad-rules" | "limit" = "bad-rules"): Fault | undefined =>
    sound ? undefined : fault(code, `The rule "${name}" must be ${wanted}; found ${quote(value)}.`);
  switch (name) {
    case "dice": {
      if (!isDiceText(value)) return unless(false, 'written like "1d6" or "2d6"');
      const shape = diceShapeOf(value);
      const { maxDice, minSides, maxSides } = limits;
      const sound = isWhole(shape.count, 1, maxDice) && isWhole(shape.sides, minSides, maxSides);
      return unless(sound, `1 to ${maxDice} dice of ${minSides} to ${maxSides} sides`, "limit");
    }
    case "enterOn": {
      const highest = limits.maxDice * limits.maxSides;
      const sound = Array.isArray(value) && value.length <= highest && [...value].every((n) => isWhole(n, 1, highest));
      return unless(sound, "a list of totals such as [1, 6]");
    }
    case "maxRolls":
      return unless(isWhole(value, 1, limits.maxRollsInTurn), `a whole number from 1 to ${limits.maxRollsInTurn}`);
    default: {
      const choices: readonly unknown[] = ruleChoices[name];
      return choices.includes(value) ? undefined : unless(false, listOf(choices.map(quote), "or"));
    }
  }
}

export function isRuleName(name: string): name is keyof Rules {
  return Object.hasOwn(defaultRules, name);
}
