// Simulated annealing, one jump at a time: remove it, forecast every place where it could go, and try the best.

import { LaddersError } from "../../engine/common/errors.js";
import type { BoardData, Jump } from "../../engine/data/board-data.js";
import { rulesetOf } from "../../engine/validation/check-ruleset.js";
import { analysisLimits } from "../common/limits.js";
import type { Random } from "../common/random.js";
import { type Model, totalWork, WORK_PER_EDGE } from "../model/model.js";
import { meanTurns } from "../model/moments.js";
import type { CandidateBoard } from "./candidate.js";
import type { Goal, Score } from "./goal.js";
import { bestPlace } from "./one-jump-search.js";
import { bestPairsOfPlaces, LARGEST_FOR_TWO_JUMPS } from "./two-jump-search.js";

export interface ScoredBoard {
  readonly board: BoardData;
  readonly score: Score;
}

export interface SearchBudget {
  /** Rounds spent on appearance before a board that meets the goal is taken. */
  readonly polishRounds: number;
  /** Rounds without getting nearer, after which a search that is still far off gives up. */
  readonly stallRounds: number;
  /** In multiplications, so that a seed gives the same board on any machine. */
  readonly work: number;
}

/** At first, an error of 1 / ERROR_WEIGHT costs as much as a visual cost of 1. The error weighs more with every round. */
const ERROR_WEIGHT = 20;
const TEMPERATURE = 0.25;
/** A search that is close, but has had no hit in this many rounds, tries two jumps at once. */
const ROUNDS_PER_TWO_JUMP_SEARCH = 8;
const TWO_JUMP_WORK = 6_000_000;
const HITS_CHECKED = 20;

interface SearchResult {
  /** A board that meets the goal, or else the nearest. Null if none could even be played. */
  readonly found: ScoredBoard | null;
  readonly work: number;
}

export function search(candidate: CandidateBoard, goal: Goal, random: Random, budget: SearchBudget): SearchResult {
  return new Search(candidate, goal, random).run(budget);
}

class Search {
  readonly #candidate: CandidateBoard;
  readonly #goal: Goal;
  readonly #random: Random;
  #current: ScoredBoard | null;
  #best: ScoredBoard | null = null;
  #round = 0;
  #lastImprovedRound = 0;
  #work = 0;

  constructor(candidate: CandidateBoard, goal: Goal, random: Random) {
    this.#candidate = candidate;
    this.#goal = goal;
    this.#random = random;
    this.#current = this.#measure(candidate.jumpsExcept());
  }

  run({ polishRounds, stallRounds, work }: SearchBudget): SearchResult {
    for (; this.#work < work && this.#candidate.movableJumps.length > 0; this.#round++) {
      const score = this.#best?.score;
      const waited = this.#round - polishRounds;
      const isClose = score !== undefined && score.error < this.#goal.negligibleError;
      if (score?.isMet ? waited >= 0 : !isClose && this.#round - this.#lastImprovedRound > stallRounds) break;
      // On a board so large that each round is slow, take the first that meets the goal.
      if (score?.isMet && this.#work > work / 20) break;
      if (isClose && waited > 0 && waited % ROUNDS_PER_TWO_JUMP_SEARCH === 0) this.#moveTwo(score.turnsWanted);
      else {
        // As rounds or work run out, the goal weighs more and appearance less.
        const thousandthsSpent = (1000 * this.#work) / work;
        this.#moveOne(
          ERROR_WEIGHT * (1 + Math.max(this.#round, thousandthsSpent) / 8),
          0.5 + Math.max(0, waited, thousandthsSpent - 50) / 10,
        );
      }
    }
    return { found: this.#best, work: this.#work };
  }

  /** `weight` is the cost of a unit of error, and `hitBonus` is taken off the cost of a board that meets the goal. */
  #moveOne(weight: number, hitBonus: number): void {
    const candidate = this.#candidate;
    const { negligibleError, tolerance } = this.#goal;
    const movable = this.#random.pick(candidate.movableJumps);
    const others = candidate.jumpsExcept(movable);
    const model = this.#guideModel(others);
    if (!model) return;

    const costOf = (error: number): number => weight * Math.max(0, error - negligibleError);
    const current = this.#current;
    const wanted = current?.score.turnsWanted ?? meanTurns(model);
    const jump = bestPlace(candidate, movable, others, model, this.#random, (turns) => {
      const miss = Math.abs(turns - wanted);
      return miss <= tolerance ? -hitBonus : costOf(miss / Math.min(turns, wanted));
    });
    const tried = jump && this.#measure([...others, jump]);
    if (!jump || !tried) return;

    const cost = ({ score }: ScoredBoard, placed: Jump): number =>
      (score.isMet ? -hitBonus : costOf(score.error)) + candidate.placeCost(placed, movable, others);
    // A worse board is sometimes accepted, so that the search can leave a local minimum.
    const allowance = -TEMPERATURE * Math.log(this.#random.fraction());
    if (current && cost(tried, jump) > cost(current, movable.jump) + allowance) return;
    movable.jump = jump;
    this.#current = tried;
    if (tried.score.isMet) this.#best = tried;
  }

  #moveTwo(turns: number): void {
    const candidate = this.#candidate;
    const { tolerance } = this.#goal;
    const pair = [this.#random.pick(candidate.movableJumps), this.#random.pick(candidate.movableJumps)] as const;
    const others = candidate.jumpsExcept(...pair);
    const isWorthTrying = tolerance > 0 && pair[0] !== pair[1] && candidate.size <= LARGEST_FOR_TWO_JUMPS;
    const model = isWorthTrying && this.#guideModel(others);
    if (!model) return;
    this.#work += TWO_JUMP_WORK;
    let checked = 0;
    for (const jumps of bestPairsOfPlaces(candidate, pair, others, model, { turns, tolerance })) {
      if (this.#measure([...others, ...jumps])?.score.isMet || ++checked === HITS_CHECKED) return;
    }
  }

  #guideModel(jumps: readonly Jump[]): Model | null {
    const model = this.#unlessRefused(() => this.#goal.guideModel(this.#candidate.boardWith(jumps)));
    if (model) this.#work += 5 * totalWork(model) + this.#candidate.size * jumps.length * 10;
    return model;
  }

  /** Measures a board, and keeps it if none has met the goal and it is the nearest so far. */
  #measure(jumps: readonly Jump[]): ScoredBoard | null {
    const board = this.#candidate.boardWith(jumps);
    const { score, work = 0 } = this.#unlessRefused(() => this.#goal.measure(board)) ?? {};
    this.#work += work;
    if (!score) return null;
    const best = this.#best?.score;
    if (!best || score.error < 0.98 * best.error) this.#lastImprovedRound = this.#round;
    if (!best || (!best.isMet && (score.isMet || score.error < best.error))) this.#best = { board, score };
    return { board, score };
  }

  /** A trial board may trap a piece, or take too long. That only rules it out, but finding it out is work too. */
  #unlessRefused<Result>(job: () => Result): Result | null {
    try {
      return job();
    } catch (error) {
      if (!(error instanceof LaddersError) || !["unwinnable", "jump-cycle", "limit"].includes(error.code)) throw error;
      const { size, rules } = this.#candidate.boardWith([]);
      const edges = size * rulesetOf({ size, jumps: [] }, rules).rollClasses.length;
      this.#work += error.code === "limit" ? analysisLimits.maxSolveWork : 2 * WORK_PER_EDGE * edges;
      return null;
    }
  }
}
