import { cachedResults, type ResultFinder } from "../cache/cached-results.js";
import { LaddersError } from "../common/errors.js";
import { asksQuestions } from "../data/rules.js";
import type { Roll } from "../dice/roll.js";
import type { PieceKind } from "../pieces/piece-kind.js";
import type { Ruleset } from "../turn/ruleset.js";
import { beginTurn, type Turn } from "../turn/turn.js";
import { checkMessages } from "./messages.js";

/** Squares × states of a turn × classes of roll. */
const LARGEST_SEARCH = 30_000_000;

/**
 * The squares that a lone piece can reach by any answers, and from which right answers can never finish.
 * Under a penalty, which may yet take the piece away, only those on which it can begin a turn.
 */
export function trapsOf(ruleset: Ruleset, kind: PieceKind, headStart?: number): number[] {
  const { board, rules, rollClasses } = ruleset;
  const hasPenalty = rules.penalty !== "none" && rules.rollAgain !== "never";

  // A roll that no penalty can void plays alike at any point in a turn.
  // On most boards those alone lead home from every square, which settles the matter in one sweep.
  const safeRolls = hasPenalty ? rollClasses.filter((roll) => !roll.bonus) : rollClasses;
  const bySquare: Search = {
    ruleset,
    resultsOf: cachedResults(ruleset, kind),
    rolls: safeRolls,
    openings: [rules.start, headStart ?? rules.start].map(beginTurn),
    keyOf: (turn) => turn.square,
  };
  const everywhere: Turn[] = [];
  for (let square = board.size - 1; square >= rules.start; square--) everywhere.push(beginTurn(square));
  const suspects = stuckAmong(bySquare, everywhere);
  if (suspects.length === 0) return [];

  const traps = hasPenalty ? trapsUnderPenalty(bySquare, kind, suspects) : squaresOf(reachable(bySquare));
  return suspects.flatMap(({ square }) => (traps.has(square) ? square : [])).reverse();
}

/**
 * Which suspects are traps once bonus rolls and their penalty count too. Following every streak over the whole board
 * is slow. So this first drops the suspects that cannot be reached, follows streaks only among those that are left,
 * and searches the whole board only if it is still unsure whether a stuck square can be reached.
 */
function trapsUnderPenalty(bySafeRolls: Search, kind: PieceKind, suspects: readonly Turn[]): Set<number> {
  const { ruleset } = bySafeRolls;
  const search = byStreak(bySafeRolls);
  const beginnings = (turns: readonly Turn[]): Set<number> => squaresOf(turns.filter(({ rolls }) => rolls === 0));

  // With no penalty a piece gets to every square that it could with one.
  const withoutPenalty: Ruleset = { ...ruleset, rules: { ...ruleset.rules, penalty: "none" } };
  const resultsOf = cachedResults(withoutPenalty, kind);
  const mayReach = squaresOf(
    reachable({ ...bySafeRolls, ruleset: withoutPenalty, resultsOf, rolls: ruleset.rollClasses }),
  );
  const inReach = suspects.filter(({ square }) => mayReach.has(square));
  const area = squaresOf(inReach);
  // From any other square, the safe rolls lead home.
  const isOutside = (square: number): boolean => !area.has(square);
  const inside = reachable(search, inReach, isOutside).sort((a, b) => b.square - a.square);
  const stuck = [...beginnings(stuckAmong(search, inside, isOutside))];
  if (stuck.length === 0) return new Set();

  const surelyReached = beginnings(reachable(bySafeRolls));
  const reached = stuck.every((square) => surelyReached.has(square)) ? surelyReached : beginnings(reachable(search));
  return new Set(stuck.filter((square) => reached.has(square)));
}

function squaresOf(turns: readonly Turn[]): Set<number> {
  return new Set(turns.map(({ square }) => square));
}

/** A graph to search: its nodes are turns, and its edges are these rolls. */
interface Search {
  readonly ruleset: Ruleset;
  readonly resultsOf: ResultFinder;
  readonly rolls: readonly Roll[];
  /** Where the piece may begin the game. */
  readonly openings: readonly Turn[];
  /** Turns with the same key count as one. */
  keyOf(turn: Turn): number;
}

/** With a penalty, what a piece can do next also depends on how far into a streak it is. */
function byStreak({ ruleset, resultsOf, openings }: Search): Search {
  const { board, rules, rollClasses } = ruleset;
  // Only a special square can keep a turn going after a roll that is no bonus roll.
  const turnStates = rules.maxRolls * (board.squares.length > 0 ? 2 : 1);
  if (board.size * turnStates * rollClasses.length > LARGEST_SEARCH) {
    throw new LaddersError("limit", checkMessages.tooCostly({ size: board.size, dice: rules.dice }));
  }
  const keyOf = ({ square, rolls, streakFrom }: Turn): number =>
    (rolls * 2 + (streakFrom === null ? 1 : 0)) * (board.size + 1) + square;
  return { ruleset, resultsOf, rolls: rollClasses, openings, keyOf };
}

/** Calls `visit` with each turn that can follow this one after this answer, until it returns true. */
function someSuccessor(
  { ruleset, resultsOf, rolls }: Search,
  turn: Turn,
  right: boolean,
  visit: (next: Turn) => boolean,
): boolean {
  for (const roll of rolls) {
    for (const result of resultsOf(turn, roll, right)) {
      // A voided turn leads only back to its own beginning, so it neither reaches nor escapes anything.
      if (result.penalised && ruleset.rules.penalty === "void-turn") continue;
      if (visit(result.turn)) return true;
    }
  }
  return false;
}

/** Whether a piece on this square is known to get home, so that it need not be followed. */
type IsHome = (square: number) => boolean;

function reachable(
  search: Search,
  from: readonly Turn[] = search.openings,
  isHome: IsHome = (square) => square === search.ruleset.board.size,
): Turn[] {
  const found = new Map(from.map((turn) => [search.keyOf(turn), turn]));
  const add = (next: Turn): boolean => {
    const key = search.keyOf(next);
    if (!isHome(next.square) && !found.has(key)) found.set(key, next);
    return false;
  };
  for (const turn of found.values()) {
    someSuccessor(search, turn, true, add);
    if (asksQuestions(search.ruleset.rules)) someSuccessor(search, turn, false, add);
  }
  return [...found.values()];
}

/** The turns with no way to the last square. Given highest first, nearly all are settled by their first roll. */
function stuckAmong(search: Search, turns: readonly Turn[], isHome?: IsHome): Turn[] {
  const finishing = new Set([search.keyOf(beginTurn(search.ruleset.board.size))]);
  const waitingOn = new Map<number, number[]>();
  for (const turn of turns) {
    const key = search.keyOf(turn);
    const finishes = someSuccessor(search, turn, true, (next) => {
      const nextKey = search.keyOf(next);
      if (finishing.has(nextKey) || isHome?.(next.square)) return true;
      const waiting = waitingOn.get(nextKey);
      if (!waiting) waitingOn.set(nextKey, [key]);
      else if (waiting.at(-1) !== key) waiting.push(key);
      return false;
    });
    if (!finishes) continue;
    const freed = [key];
    for (const one of freed) {
      if (finishing.has(one)) continue;
      finishing.add(one);
      for (const waiter of waitingOn.get(one) ?? []) freed.push(waiter);
    }
  }
  return turns.filter((turn) => !finishing.has(search.keyOf(turn)));
}
