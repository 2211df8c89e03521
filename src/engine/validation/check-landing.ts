import { LaddersError } from "../common/errors.js";
import { isWhole, quote } from "../common/unchecked.js";
import { restAfter } from "../turn/landing.js";
import type { Ruleset } from "../turn/ruleset.js";

/** `restAfter` for a program's own question. Loops have been ruled out only for totals that the dice can show. */
export function checkedRest(ruleset: Ruleset, square: number, total: number | undefined): number {
  const { board, dice, ownEffects } = ruleset;
  if (!isWhole(square, 1, board.size)) {
    throw new LaddersError(
      "out-of-range",
      `A piece lands on a square from 1 to ${board.size}; found ${quote(square)}.`,
    );
  }
  const [least, most] = [dice.count, dice.count * dice.sides];
  const rolled = total ?? (ownEffects.length > 0 ? undefined : least);
  if (!isWhole(rolled, least, most)) {
    throw new LaddersError("bad-roll", `Give the roll's total, from ${least} to ${most}; found ${quote(total)}.`);
  }
  return restAfter(ruleset, square, rolled).square;
}
