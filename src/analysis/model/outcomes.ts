import type { RollClass } from "../../engine/dice/roll.js";
import type { Ruleset } from "../../engine/turn/ruleset.js";

/** All that chance decides about one roll: its class, and the answer to its question if it has one. */
export interface Outcome {
  readonly roll: RollClass;
  /** Undefined where no question is asked. */
  readonly right: boolean | undefined;
  readonly chance: number;
}

/** Each class of roll has three outcomes, side by side: unasked, answered right, and answered wrong. */
export function outcomesOf({ rollClasses }: Ruleset, accuracy: number): Outcome[] {
  const outcomes: Outcome[] = [];
  for (const roll of rollClasses) {
    outcomes.push(
      { roll, right: undefined, chance: roll.chance },
      { roll, right: true, chance: roll.chance * accuracy },
      { roll, right: false, chance: roll.chance * (1 - accuracy) },
    );
  }
  return outcomes;
}

/** Where `outcomesOf` lists a class of roll with an answer. */
export function outcomeIndex(rollClass: number, right: boolean | undefined): number {
  return 3 * rollClass + (right === undefined ? 0 : right ? 1 : 2);
}

export function rollClassOf(outcome: number): number {
  return Math.floor(outcome / 3);
}
