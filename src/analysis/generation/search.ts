// Annealing, one jump at a time: lift it off, forecast every place where it could go, and try the most promising.

import type { BoardData, Jump } from "../../engine/board/board-data.js";
import { LaddersError } from "../../engine/common/errors.js";
import { rulesetOf } from "../../engine/turn/ruleset.js";
import { analysisLimits } from "../common/limits.js";
import type { Random } from "../common/random.js";
import { type Model, WORK_PER_EDGE, workOn } from "../model/model.js";
import { meanTurns } from "../model/moments.js";
import type { Layout } from "./candidate.js";
import type { Goal, Verdict } from "./goal.js";
import { propose } from "./one-jump-search.js";
import { LARGEST_TO_PINPOINT, pinpoint } from "./two-jump-search.js";

export interface Found {
  readonly board: BoardData;
  readonly verdict: Verdict;
}

export interface Patience {
  /** Rounds spent on looks before a board that meets the goal is taken. */
  readonly polish: number;
  /** Rounds without getting nearer, after which a search that is still far off gives up. */
  readonly stall: number;
  /** In multiplications, so that a seed gives the same board on any machine. */
  readonly work: number;
}

/** An error of one part in this many is as bad as one flaw, at first. The goal weighs more with every round. */
const ERROR_WEIGHT = 20;
const TEMPERATURE = 0.25;
/** A search that is close, but has had no hit in this many rounds, tries two jumps at once. */
const ROUNDS_PER_PINPOINT = 8;
const PINPOINT_WORK = 6_000_000;
const HITS_CHECKED = 20;

interface Searched {
  /** A board that meets the goal, or else the nearest. Null if none could even be played. */
  readonly found: Found | null;
  readonly work: number;
}

export function search(layout: Layout, goal: Goal, random: Random, patience: Patience): Searched {
  return new Search(layout, goal, random).run(patience);
}

class Search {
  readonly #layout: Layout;
  readonly #goal: Goal;
  readonly #random: Random;
  #present: Found | null;
  #best: Found | null = null;
  #round = 0;
  #lastGain = 0;
  #work = 0;

  constructor(layout: Layout, goal: Goal, random: Random) {
    this.#layout = layout;
    this.#goal = goal;
    this.#random = random;
    this.#present = this.#judge(layout.jumpsBut());
  }

  run({ polish, stall, work }: Patience): Searched {
    for (; this.#work < work && this.#layout.slots.length > 0; this.#round++) {
      const verdict = this.#best?.verdict;
      const waited = this.#round - polish;
      const isClose = verdict !== undefined && verdict.error < this.#goal.slack;
      if (verdict?.isMet ? waited >= 0 : !isClose && this.#round - this.#lastGain > stall) break;
      // Nobody waits for polish on a board so large that a round takes a noticeable time.
      if (verdict?.isMet && this.#work > work / 20) break;
      if (isClose && waited > 0 && waited % ROUNDS_PER_PINPOINT === 0) this.#moveTwo(verdict.turnsWanted);
      else {
        // As rounds or work run out, the goal weighs more and looks weigh less.
        const haste = (1000 * this.#work) / work;
        this.#moveOne(
          ERROR_WEIGHT * (1 + Math.max(this.#round, haste) / 8),
          0.5 + Math.max(0, waited, haste - 50) / 10,
        );
      }
    }
    return { found: this.#best, work: this.#work };
  }

  #moveOne(weight: number, hitBonus: number): void {
    const layout = this.#layout;
    const { slack, tolerance } = this.#goal;
    const slot = this.#random.pick(layout.slots);
    const others = layout.jumpsBut(slot);
    const model = this.#guide(others);
    if (!model) return;

    const costOf = (error: number): number => weight * Math.max(0, error - slack);
    const present = this.#present;
    const wanted = present?.verdict.turnsWanted ?? meanTurns(model);
    const jump = propose(layout, slot, others, model, this.#random, (turns) => {
      const miss = Math.abs(turns - wanted);
      return miss <= tolerance ? -hitBonus : costOf(miss / Math.min(turns, wanted));
    });
    const tried = jump && this.#judge([...others, jump]);
    if (!jump || !tried) return;

    const cost = ({ verdict }: Found, placed: Jump): number =>
      (verdict.isMet ? -hitBonus : costOf(verdict.error)) + layout.flaws(placed, slot, others);
    const allowance = -TEMPERATURE * Math.log(this.#random.fraction());
    if (present && cost(tried, jump) > cost(present, slot.jump) + allowance) return;
    slot.jump = jump;
    this.#present = tried;
    if (tried.verdict.isMet) this.#best = tried;
  }

  #moveTwo(turns: number): void {
    const layout = this.#layout;
    const { tolerance } = this.#goal;
    const slots = [this.#random.pick(layout.slots), this.#random.pick(layout.slots)] as const;
    const others = layout.jumpsBut(...slots);
    const isWorthTrying = tolerance > 0 && slots[0] !== slots[1] && layout.size <= LARGEST_TO_PINPOINT;
    const model = isWorthTrying && this.#guide(others);
    if (!model) return;
    this.#work += PINPOINT_WORK;
    let checked = 0;
    for (const jumps of pinpoint(layout, slots, others, model, { turns, tolerance })) {
      if (this.#judge([...others, ...jumps])?.verdict.isMet || ++checked === HITS_CHECKED) return;
    }
  }

  #guide(jumps: readonly Jump[]): Model | null {
    const model = this.#unlessRefused(() => this.#goal.guide(this.#layout.boardWith(jumps)));
    if (model) this.#work += 5 * workOn(model) + this.#layout.size * jumps.length * 10;
    return model;
  }

  /** Measures a board, and keeps it if none has met the goal and it is the nearest so far. */
  #judge(jumps: readonly Jump[]): Found | null {
    const board = this.#layout.boardWith(jumps);
    const { verdict, work = 0 } = this.#unlessRefused(() => this.#goal.judge(board)) ?? {};
    this.#work += work;
    if (!verdict) return null;
    const best = this.#best?.verdict;
    if (!best || verdict.error < 0.98 * best.error) this.#lastGain = this.#round;
    if (!best || (!best.isMet && (verdict.isMet || verdict.error < best.error))) this.#best = { board, verdict };
    return { board, verdict };
  }

  /** A trial board may trap a piece, or take too long. That only rules it out, but finding it out is work too. */
  #unlessRefused<Result>(job: () => Result): Result | null {
    try {
      return job();
    } catch (error) {
      if (!(error instanceof LaddersError) || !["unwinnable", "jump-cycle", "limit"].includes(error.code)) throw error;
      const { size, rules } = this.#layout.boardWith([]);
      const edges = size * rulesetOf({ size, jumps: [] }, rules).rollClasses.length;
      this.#work += error.code === "limit" ? analysisLimits.maxSolveWork : 2 * WORK_PER_EDGE * edges;
      return null;
    }
  }
}
