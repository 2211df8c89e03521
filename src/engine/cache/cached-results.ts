import type { Roll } from "../dice/roll.js";
import type { PieceKind } from "../pieces/piece-kind.js";
import { jumpOn, type RestingPlace, restAfter } from "../turn/landing.js";
import type { Ruleset } from "../turn/ruleset.js";
import { type RollResult, resultsOf, type Turn } from "../turn/turn.js";

export type ResultFinder = (turn: Turn, roll: Roll, right?: boolean) => RollResult[];

/** `resultsOf`, for a search that tries every roll from every square, where a chain may be thousands of jumps long. */
export function cachedResults(ruleset: Ruleset, kind: PieceKind): ResultFinder {
  const findRest = cachedRests(ruleset);
  return (turn, roll, right) => resultsOf(ruleset, kind, turn, roll, right, findRest);
}

/** `restAfter` for one ruleset, which follows no jump twice. */
export function cachedRests({ board, ownEffects }: Ruleset): typeof restAfter {
  // The key is the square alone, and a program's own effect may also depend on the total.
  if (ownEffects.length > 0) return restAfter;
  const rests = new Array<RestingPlace | undefined>(board.size + 1).fill(undefined);

  const follow: typeof restAfter = (ruleset, target, total) => {
    // All the squares of a chain lead to one rest. So go to its end, or to the first square whose rest is known.
    const passed = [target];
    let square = target;
    while (ruleset.rules.chain && !rests[square]) {
      const jump = jumpOn(ruleset, square, total);
      if (!jump) break;
      square = jump.to;
      passed.push(square);
    }
    const rest = rests[square] ?? restAfter(ruleset, square, total);
    for (const each of passed) rests[each] = rest;
    return rest;
  };
  return (ruleset, target, total) => rests[target] ?? follow(ruleset, target, total);
}
