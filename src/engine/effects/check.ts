import type { Course } from "../course.js";
import { type Fault, fault } from "../errors.js";
import { isWhole, listOf, quote } from "../unchecked.js";

/** Asks every effect, before play, everything that play could ask it. */
export function effectFaults(course: Course): Fault[] {
  const { hasOwnEffects, rollClasses, rules } = course;
  if (!hasOwnEffects && !rules.chain) return [];
  for (const { total } of hasOwnEffects ? rollClasses : rollClasses.slice(0, 1)) {
    const faults: Fault[] = [];
    const moves = movesOn(course, total, faults);
    if (rules.chain) faults.push(...loopsIn(moves).map(loopFault));
    if (faults.length > 0) return faults;
  }
  return [];
}

/** Where each square sends a piece on this total. Answers that cannot be obeyed are added to `faults`. */
function movesOn({ board, effects }: Course, total: number, faults: Fault[]): Map<number, number> {
  const moves = new Map<number, number>();
  for (const [square, effect] of effects.entries()) {
    if (!effect) continue;
    const answer = effect.apply({ board, square, total });
    const wrong = (code: Fault["code"], wanted: string): void => {
      const said = `On square ${square} and a total of ${total}, ${quote(effect.name)} answers ${quote(answer)}.`;
      faults.push(fault(code, `${said} It must ${wanted}.`, square));
    };
    if (answer?.type === "move") {
      if (!isWhole(answer.to, 1, board.size)) wrong("out-of-range", `move to a square from 1 to ${board.size}`);
      else if (answer.to !== square) moves.set(square, answer.to);
    } else if (answer?.type !== "skip" && answer?.type !== "again") {
      wrong("bad-kind", 'answer with the type "move", "skip" or "again"');
    }
  }
  return moves;
}

function loopsIn(moves: ReadonlyMap<number, number>): number[][] {
  const seen = new Set<number>();
  const loops: number[][] = [];
  for (const first of moves.keys()) {
    const path: number[] = [];
    let square: number | undefined = first;
    for (; square !== undefined && !seen.has(square); square = moves.get(square)) {
      seen.add(square);
      path.push(square);
    }
    if (square !== undefined && path.includes(square)) loops.push(path.slice(path.indexOf(square)));
  }
  return loops;
}

function loopFault(squares: number[]): Fault {
  const message =
    `The jumps on ${listOf(squares, "and")} form a loop that a piece would follow for ever. ` +
    'Move one of them, or play without "chain".';
  return fault("jump-cycle", message, ...squares);
}
