import { memoize } from "../cache/memoize.js";
import { fault, LaddersError, refuseIfAny } from "../common/errors.js";
import type { Message } from "../common/messages.js";
import { quote } from "../common/unchecked.js";
import type { PieceKind } from "../pieces/piece-kind.js";
import type { PieceRules, Ruleset } from "../turn/ruleset.js";
import { isBuiltInPiece } from "./kinds.js";
import { checkMessages } from "./messages.js";
import { trapsOf } from "./traps.js";

/** Checks a kind of piece on a ruleset. The same two always give the same object, so caches can be keyed by it. */
export function pieceRulesOf(ruleset: Ruleset, kind: PieceKind): PieceRules {
  return checkerFor(ruleset)(kind);
}

const checkerFor = memoize((ruleset: Ruleset) =>
  memoize((kind: PieceKind): PieceRules => {
    if (!isBuiltInPiece(kind)) refuseBadLeaps(ruleset, kind);
    refuseIfUnwinnable(ruleset, kind);
    return { ruleset, kind };
  }),
);

/** Asks a program's own kind, before play, everything that play could ask it. */
function refuseBadLeaps({ board, rollClasses }: Ruleset, kind: PieceKind): void {
  for (let square = 1; square < board.size; square++) {
    for (const { total } of rollClasses) {
      const leaps = kind.leaps({ board, square, total });
      if (Array.isArray(leaps)) continue;
      const said = `On square ${square} and a total of ${total}, ${quote(kind.name)} answers ${quote(leaps)}.`;
      throw new LaddersError("bad-kind", `${said} It must answer with a list of squares, which may be empty.`);
    }
  }
}

/** Searches from the start, and from a head start if one is given. */
export function refuseIfUnwinnable(ruleset: Ruleset, kind: PieceKind, headStart?: number): void {
  const traps = trapsOf(ruleset, kind, headStart);
  if (traps.length > 0) refuseIfAny([fault("unwinnable", whyUnwinnable(ruleset, kind, traps), ...traps)]);
}

/** Picks the message that names the likeliest cause, and so the way out. */
function whyUnwinnable({ board, rules, dice }: Ruleset, kind: PieceKind, traps: readonly number[]): Message {
  const stuck = { piece: kind.name, traps };
  const highestTrap = traps.at(-1) ?? 0;
  const [lowestTotal, highestTotal] = [dice.count, dice.count * dice.sides];
  const { enterOn } = rules;
  if (enterOn.length > 0 && !enterOn.some((total) => total >= lowestTotal && total <= highestTotal)) {
    return checkMessages.cannotEnter({ ...stuck, dice: rules.dice, enterOn, lowestTotal, highestTotal });
  }
  const needed = board.size - highestTrap;
  if (rules.finish === "exact" && needed < lowestTotal) {
    return checkMessages.cannotRollToFinish({ ...stuck, dice: rules.dice, needed });
  }
  const snakes = board.jumps.filter(
    ({ from, to }) => to < from && from > highestTrap && from <= highestTrap + highestTotal,
  );
  return snakes.length > 0 ? checkMessages.snakesInTheWay({ ...stuck, snakes }) : checkMessages.unwinnable(stuck);
}
