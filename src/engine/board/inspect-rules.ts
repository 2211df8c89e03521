import { type Fault, fault } from "../common/errors.js";
import { limits } from "../common/limits.js";
import { excerpt, isFields, isWhole } from "../common/unchecked.js";
import { isRuleName, type Rules, ruleChoices, ruleNames } from "../data/rules.js";
import { diceShapeOf, isDiceText } from "../dice/shape.js";
import { ruleMessages } from "./messages.js";

/** Faults in single options: unknown names and unknown values. */
export function optionFaults(rules: unknown): Fault[] {
  if (!isFields(rules)) return [fault("bad-rules", ruleMessages.notAnObject({ found: excerpt(rules) }))];
  return Object.entries(rules).flatMap(([name, value]) => optionFault(name, value) ?? []);
}

/** The options that have no fault. */
export function validOptions(rules: unknown): Partial<Rules> {
  const given = isFields(rules) ? Object.entries(rules) : [];
  return Object.fromEntries(given.filter(([name, value]) => !optionFault(name, value)));
}

function optionFault(rule: string, value: unknown): Fault | undefined {
  if (!isRuleName(rule)) {
    return fault("bad-rules", ruleMessages.unknownRule({ found: excerpt(rule), known: [...ruleNames] }));
  }
  if (value === undefined) return undefined;
  const { maxDice, minSides, maxSides, maxRollsInTurn } = limits;
  switch (rule) {
    case "dice": {
      if (!isDiceText(value)) return fault("bad-rules", ruleMessages.badDice({ found: excerpt(value) }));
      const { count, sides } = diceShapeOf(value);
      if (isWhole(count, 1, maxDice) && isWhole(sides, minSides, maxSides)) return undefined;
      return fault("limit", ruleMessages.diceLimit({ maxDice, minSides, maxSides, found: excerpt(value) }));
    }
    case "enterOn": {
      const highest = maxDice * maxSides;
      const isTotal = (total: unknown): boolean => isWhole(total, 1, highest);
      // Spread first, since `every` passes over the holes in a list.
      if (Array.isArray(value) && value.length <= highest && [...value].every(isTotal)) return undefined;
      return fault("bad-rules", ruleMessages.badEnterOn({ found: excerpt(value) }));
    }
    case "maxRolls":
      if (isWhole(value, 1, maxRollsInTurn)) return undefined;
      return fault("bad-rules", ruleMessages.badMaxRolls({ most: maxRollsInTurn, found: excerpt(value) }));
    default: {
      const choices: readonly unknown[] = ruleChoices[rule];
      if (choices.includes(value)) return undefined;
      return fault("bad-rules", ruleMessages.badValue({ rule, choices: [...choices], found: excerpt(value) }));
    }
  }
}
