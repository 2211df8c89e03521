import { LaddersError } from "../common/errors.js";
import { excerpt, isWhole } from "../common/unchecked.js";
import type { Rules } from "../data/rules.js";
import { diceMessages } from "./messages.js";
import { type Roll, rollOf } from "./roll.js";
import type { DiceShape } from "./shape.js";

/** A roll, with the faces that made it. */
export interface Throw extends Roll {
  readonly dice: readonly number[];
}

/** The part of a ruleset that gives faces their meaning. */
interface DiceRules {
  readonly dice: DiceShape;
  readonly rules: Pick<Rules, "rollAgain">;
}

/** Reads one face or a list of them, and refuses what the dice cannot show. */
export function readThrow({ dice: { count, sides }, rules }: DiceRules, faces: unknown): Throw {
  const dice: unknown[] = Array.isArray(faces) ? [...faces] : [faces];
  if (dice.length === count && dice.every((face) => isWhole(face, 1, sides))) {
    const { total, bonus } = rollOf(dice, sides, rules.rollAgain);
    return { total, bonus, dice: Object.freeze(dice) };
  }
  const found = excerpt(dice.length === 1 ? dice[0] : dice);
  throw new LaddersError("bad-roll", diceMessages.badFaces({ count, sides, found }));
}
