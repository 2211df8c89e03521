import { nameOf } from "../board/board-data.js";
import { LaddersError } from "../common/errors.js";
import { listOf } from "../common/unchecked.js";
import type { PieceKind } from "../pieces/piece-kind.js";
import type { Ruleset } from "../turn/ruleset.js";
import { trapsOf } from "./traps.js";

/** Refuses a ruleset on which this kind of piece could be stuck for ever. */
export function refuseIfUnwinnable(ruleset: Ruleset, kind: PieceKind): void {
  const traps = trapsOf(ruleset, kind);
  if (traps.length === 0) return;
  const where = `${traps.length === 1 ? "square" : "squares"} ${listOf(asRanges(traps), "and")}`;
  const message = `A ${kind.name} could never finish from ${where}. ${wayOut(ruleset, traps.at(-1) ?? 0)}`;
  throw new LaddersError("unwinnable", message, [{ code: "unwinnable", message, squares: traps }]);
}

function wayOut({ board, rules, dice }: Ruleset, highestTrap: number): string {
  const highestTotal = dice.count * dice.sides;
  const canBeRolled = (total: number): boolean => total >= dice.count && total <= highestTotal;
  if (rules.enterOn.length > 0 && !rules.enterOn.some(canBeRolled)) {
    return `${rules.dice} cannot roll ${listOf(rules.enterOn, "or")}. Enter on a total from ${dice.count} to ${highestTotal}.`;
  }
  if (rules.finish === "exact" && board.size - highestTrap < dice.count) {
    return `${rules.dice} cannot roll the ${board.size - highestTrap} that it needs. Use the finish "reach" or "bounce".`;
  }
  const inTheWay = board.jumps.filter(
    ({ from, to }) => to < from && from > highestTrap && from <= highestTrap + highestTotal,
  );
  if (inTheWay.length === 0) return "Move the jumps and effects near there, or change the rules.";
  return `Move or remove the ${listOf(inTheWay.map(nameOf), "or")}.`;
}

/** Writes 3, 4, 5, 9 as "3 to 5", "9". */
function asRanges(rising: readonly number[]): string[] {
  const runs: [first: number, last: number][] = [];
  for (const square of rising) {
    const run = runs.at(-1);
    if (run?.[1] === square - 1) run[1] = square;
    else runs.push([square, square]);
  }
  return runs.map(([first, last]) => (first === last ? `${first}` : `${first} to ${last}`));
}
