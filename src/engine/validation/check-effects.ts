import { type Fault, fault, type Warning } from "../common/errors.js";
import { ignoredFields } from "../common/ignored-fields.js";
import { type Fields, isWhole, quote } from "../common/unchecked.js";
import type { EffectAnswer } from "../effects/effect.js";
import type { Ruleset } from "../turn/ruleset.js";
import { checkMessages } from "./messages.js";

/** Asks every effect, before play, everything that play could ask it. */
export function effectFaults(ruleset: Ruleset): Fault[] {
  const { ownEffects, rollClasses, rules } = ruleset;
  const hasOwnEffects = ownEffects.length > 0;
  // Built-in effects answer correctly and ignore the total, so they need only a search for loops, on any one total.
  if (!hasOwnEffects && !rules.chain) return [];
  for (const { total } of hasOwnEffects ? rollClasses : rollClasses.slice(0, 1)) {
    const faults: Fault[] = [];
    const moves = movesOn(ruleset, total, faults);
    if (rules.chain) faults.push(...loopsIn(moves).map(loopFault));
    if (faults.length > 0) return faults;
  }
  return [];
}

/** Names the fields in the effects' answers that play does not read. */
export function effectWarnings(ruleset: Ruleset): Warning[] {
  return ruleset.ownEffects.length > 0 ? ignoredFields("effectAnswer", answersOn(ruleset), ["type", "to"]) : [];
}

function* answersOn({ board, effects, ownEffects, rollClasses }: Ruleset): Generator<EffectAnswer> {
  for (const { total } of rollClasses) {
    for (const { at } of board.squares) {
      const effect = effects[at];
      if (effect && ownEffects.includes(effect)) yield effect.apply({ board, square: at, total });
    }
  }
}

/** Where each square sends a piece on this total. Answers that cannot be obeyed are added to `faults`. */
function movesOn({ board, effects, ownEffects }: Ruleset, total: number, faults: Fault[]): Map<number, number> {
  const moves = new Map<number, number>();
  for (const [square, effect] of effects.entries()) {
    if (!effect) continue;
    const answer = effect.apply({ board, square, total });
    const flaw = ownEffects.includes(effect) && flawIn(answer, square, board.size);
    if (flaw) {
      const said = `On square ${square} and a total of ${total}, ${quote(effect.name)} answers ${quote(answer)}.`;
      faults.push(fault(flaw.code, `${said} It must ${flaw.wanted}.`, square));
    } else if (answer.type === "move" && answer.to !== square) moves.set(square, answer.to);
  }
  return moves;
}

function flawIn(answer: EffectAnswer, square: number, size: number): { code: Fault["code"]; wanted: string } | null {
  if (!["move", "skip", "again"].includes(answer?.type)) {
    return { code: "bad-kind", wanted: 'answer with the type "move", "skip" or "again"' };
  }
  if (asksForMore(answer, square)) {
    return { code: "bad-kind", wanted: "ask for just one move, one missed turn or one more roll" };
  }
  if (answer.type !== "move" || isWhole(answer.to, 1, size)) return null;
  return { code: "out-of-range", wanted: `move to a square from 1 to ${size}` };
}

/**
 * Whether an answer asks for more than one thing, like `{type: "skip", turns: 2}` or `{type: "move", to: 5, again: true}`.
 * It is refused, since obeying a part of it would silently play another game than its author meant.
 */
function asksForMore(answer: Fields, square: number): boolean {
  const { type, to, count, turns, times, rolls } = answer;
  if (["skip", "again"].some((other) => other !== type && answer[other])) return true;
  return type !== "move" && ((to ?? square) !== square || (count ?? turns ?? times ?? rolls ?? 1) !== 1);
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
  return fault("jump-cycle", checkMessages.jumpLoop({ squares }), ...squares);
}
