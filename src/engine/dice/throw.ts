import type { Rules } from "../board/rules.js";
import { LaddersError } from "../common/errors.js";
import { isWhole, quote } from "../common/unchecked.js";
import { type Roll, rollOf } from "./roll.js";
import type { DiceShape } from "./shape.js";

/** A roll, with the faces that made it. */
export interface Throw extends Roll {
  readonly dice: readonly number[];
}

/** Reads faces from anywhere, and refuses those that the dice cannot show. */
export type ThrowReader = (faces: unknown) => Throw;

export function throwReader({ count, sides }: DiceShape, rollAgain: Rules["rollAgain"]): ThrowReader {
  const read: ThrowReader = (faces) => {
    const dice: unknown[] = Array.isArray(faces) ? [...faces] : [faces];
    if (dice.length === count && dice.every((face) => isWhole(face, 1, sides))) {
      const { total, bonus } = rollOf(dice, sides, rollAgain);
      return { total, bonus, dice: Object.freeze(dice) };
    }
    const wanted = count === 1 ? "one whole number" : `${count} whole numbers, each`;
    const found = quote(dice.length === 1 ? dice[0] : dice);
    throw new LaddersError("bad-roll", `A roll of ${count}d${sides} is ${wanted} from 1 to ${sides}; found ${found}.`);
  };
  if (count > 1) return read;

  // A single die has few throws, so each is read only once.
  const known = new Array<Throw | undefined>(sides + 1).fill(undefined);
  return (faces) => {
    const face: unknown = Array.isArray(faces) && faces.length === 1 ? faces[0] : faces;
    if (!isWhole(face, 1, sides)) return read(faces);
    known[face] ??= read(face);
    return known[face];
  };
}
