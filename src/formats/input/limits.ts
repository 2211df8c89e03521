import { LaddersError } from "../../engine/common/errors.js";
import { quote } from "../../engine/common/unchecked.js";

export const MOST_FILE_BYTES = 1024 * 1024;
const DEEPEST_NESTING = 20;

/** Refuses what cannot be known, saying where it is, what was found, and what would do instead. */
export function unreadable(where: string, found: string, complaint: string): LaddersError {
  return new LaddersError("unreadable", `${where}: ${quote(found)} ${complaint}`);
}

export function halfAPair(where: string, found: string): LaddersError {
  return unreadable(where, found, "is only half a jump. Give both the square it starts on and the one it ends on.");
}

export function coordinates(where: string, found: string): LaddersError {
  return unreadable(where, found, "looks like coordinates, which boards count in many ways. Give square numbers.");
}

export function notAJump(where: string, found: string): LaddersError {
  return unreadable(where, found, 'is not a jump. Write two square numbers, such as "3 -> 22".');
}

export function unknownAction(where: string, found: string): LaddersError {
  const wayOut = 'Write a move with both its squares, as "20 -> 15"; or "miss a go on 10"; or "go again on 22".';
  return unreadable(where, found, `is not a snake, a ladder, one missed turn or one more roll. ${wayOut}`);
}

export function secondBoard(where: string, found: string): LaddersError {
  return unreadable(where, found, "begins a second board. Keep one board in a file.");
}

/** Stops work on a file that is within the limit of bytes, but holds far more than a board of 10,000 squares could. */
export function refuseIfTooMany(found: number, most: number, things: string): void {
  if (found > most) throw new LaddersError("limit", `The file has more than ${most} ${things}, which no board needs.`);
}

export function refuseIfTooDeep(depth: number): void {
  if (depth > DEEPEST_NESTING) {
    throw new LaddersError("limit", `The file is nested more than ${DEEPEST_NESTING} deep, which no board needs.`);
  }
}
