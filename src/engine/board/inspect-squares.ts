import { fault } from "../common/errors.js";
import { limits } from "../common/limits.js";
import { excerpt, isWhole } from "../common/unchecked.js";
import { type SpecialSquare, takesCount } from "../data/board-data.js";
import { type Findings, type ItemReader, readList } from "./inspect-list.js";
import { boardMessages } from "./messages.js";

const squareReader: ItemReader<{ at: number; effect: string; count: unknown }> = {
  owner: "square",
  fields: ["at", "effect", "count"],
  example: '{"at": 12, "effect": "skip"}',
  read: ({ at, effect, count }) =>
    typeof at === "number" && typeof effect === "string" && effect !== "" ? { at, effect, count } : undefined,
};

/**
 * A board's special squares that have a valid count, or none. The first release ignored every count. So a board that
 * states version 1 is never refused for one, and its `skip` still costs one turn.
 */
export function inspectSquares(squares: unknown, version: unknown, findings: Findings): SpecialSquare[] {
  return readList(squares ?? [], squareReader, findings).flatMap(({ count, ...item }) => {
    const isSkip = item.effect === "skip";
    if (count === undefined || (isSkip && count === 1)) return item;
    const isValid = isWhole(count, 1, isSkip ? limits.maxMissedTurns : Number.MAX_SAFE_INTEGER);
    if (!takesCount(item.effect) || (version === 1 && (isSkip || !isValid))) {
      const needsVersion2 = isSkip && isValid;
      findings.warnings.push({ code: "ignored", ...boardMessages.ignoredCount({ item, needsVersion2 }) });
      return item;
    }
    if (isValid) return { ...item, count };
    const message = boardMessages.badCount({
      item,
      most: isSkip ? limits.maxMissedTurns : null,
      found: excerpt(count),
    });
    findings.faults.push(fault(typeof count === "number" ? "out-of-range" : "unreadable", message, item.at));
    return [];
  });
}
