import { Board } from "../../engine/board/board.js";
import { checkedSize } from "../../engine/board/inspect.js";
import { LaddersError } from "../../engine/common/errors.js";
import type { Message } from "../../engine/common/messages.js";
import { quote } from "../../engine/common/unchecked.js";
import type { BoardData, Jump } from "../../engine/data/board-data.js";
import { asksQuestions } from "../../engine/data/rules.js";
import { keyOf, randomSeed, type Seed } from "../../engine/dice/seeded.js";
import { checkedAnalysisOptions, highestHeadStart } from "../common/options.js";
import { Random } from "../common/random.js";
import { CandidateBoard } from "./candidate.js";
import {
  checkedCount,
  firstCandidate,
  placementWork,
  trapsOn,
  usualCount,
  withSortedJumps,
} from "./first-candidate.js";
import { type Goal, goalFor, type LengthTarget } from "./goal.js";
import { type MissedTarget, messages } from "./messages.js";
import { type ScoredBoard, type SearchBudget, search } from "./search.js";
import { sizesToTry } from "./sizes.js";

export interface GenerateOptions extends LengthTarget {
  /** For `turns` the default is 100. For `minutes` it is the smallest that works. */
  readonly size?: number | undefined;
  readonly snakes?: number | undefined;
  readonly ladders?: number | undefined;
  /** The default is a random one. */
  readonly seed?: Seed | undefined;
}

export interface TuneOptions extends LengthTarget {
  /** The jumps that must not move, by the squares on which they start. */
  readonly pinned?: readonly number[] | undefined;
  /** The default is always the same one. */
  readonly seed?: Seed | undefined;
}

const FULL_BUDGET: SearchBudget = { polishRounds: 0, stallRounds: 500, work: 3_000_000_000 };
/** Where several sizes are tried, each gets little, since the next may well be easier. */
const BUDGET_PER_SIZE: SearchBudget = { polishRounds: 0, stallRounds: 25, work: 150_000_000 };
const WORK_ON_ALL_SIZES = 2_000_000_000;

const LONGEST_TAIL = 1.5;
/**
 * Questions leave time for few rounds, and much of so short a game is the wait for an exact last roll, which no
 * layout can make more even. A search that comes this near is run again, and allowed a longer tail.
 */
const WITH_QUESTIONS = { nearMiss: 0.3, longestTail: 1.75 };

/** Designs a board whose games last as long as asked. It carries the rules that it was designed for. */
export function generateBoard(options: GenerateOptions): Board {
  const { minutes, rules } = checkedAnalysisOptions(options);
  // Each trial board carries the rules. Given here too, they would override the finish that `sizesToTry` may relax.
  const target = { ...options, rules: undefined };
  const goal = goalFor(target, LONGEST_TAIL);
  const nearest = searchSizes(goal, options);
  if (nearest?.score.isMet) return withSortedJumps(nearest.board);
  if (
    minutes !== undefined &&
    asksQuestions(rules ?? {}) &&
    nearest &&
    nearest.score.error <= WITH_QUESTIONS.nearMiss
  ) {
    const found = searchSizes(goalFor(target, WITH_QUESTIONS.longestTail), options);
    if (found?.score.isMet) return withSortedJumps(found.board);
  }
  throw unreachable(goal, nearest, messages.cannotGenerate);
}

/** The first board that meets the goal, or else the nearest. */
function searchSizes(goal: Goal, options: GenerateOptions): ScoredBoard | null {
  const { turns, rules, seed = randomSeed(), size = turns === undefined ? undefined : 100 } = options;
  const random = Random.stream(keyOf(seed), 0);
  const bareBoardOf = (squares: number): BoardData => ({ size: squares, jumps: [], rules });

  let nearest: ScoredBoard | null = null;
  let workLeft = WORK_ON_ALL_SIZES;
  for (const squares of size === undefined
    ? sizesToTry(goal, bareBoardOf, highestHeadStart(options))
    : [checkedSize(size)]) {
    const usual = usualCount(squares, turns !== undefined);
    const counts = { snake: checkedCount(options.snakes ?? usual), ladder: checkedCount(options.ladders ?? usual) };
    const traps = trapsOn(() => goal.guideModel(bareBoardOf(squares)), counts.snake, rules);
    const candidate = firstCandidate(bareBoardOf(squares), counts, traps, random);
    const budget = {
      ...(size === undefined ? BUDGET_PER_SIZE : FULL_BUDGET),
      polishRounds: 3 * (counts.snake + counts.ladder),
    };
    const { found, work } = candidate ? search(candidate, goal, random, budget) : { found: null, work: 0 };
    if (found?.score.isMet) return found;
    if (found && (!nearest || found.score.error < nearest.score.error)) nearest = found;
    workLeft -= work + placementWork(squares, counts);
    if (workLeft <= 0) break;
  }
  return nearest;
}

/** Moves a board's jumps, as little as it can, until its games last as long as asked. */
export function tuneBoard(data: BoardData, options: TuneOptions): Board {
  const { pinned = [], seed = "tune" } = checkedAnalysisOptions(options);
  const board = Board.from(data);
  const unknown = Array.isArray(pinned)
    ? pinned.filter((at) => !board.jumps.some(({ from }) => from === at))
    : [pinned];
  if (unknown.length > 0) {
    throw new LaddersError("out-of-range", `"pinned" lists squares on which jumps start; found ${quote(unknown)}.`);
  }
  const goal = goalFor(options);
  const isPinned = ({ from }: Jump): boolean => pinned.includes(from);
  const movableJumps = board.jumps
    .filter((jump) => !isPinned(jump))
    .map((jump) => ({ jump, original: jump, idealPlace: (jump.from + jump.to) / 2 / board.size }));
  const base = {
    ...board.toJSON(),
    jumps: board.jumps.filter(isPinned),
    rules: { ...board.rules, ...options.rules },
  };
  const { found } = search(new CandidateBoard(base, movableJumps), goal, Random.stream(keyOf(seed), 0), FULL_BUDGET);
  if (found?.score.isMet) return withSortedJumps(found.board);
  throw unreachable(goal, found, messages.cannotTune);
}

function unreachable(goal: Goal, best: ScoredBoard | null, message: (missed: MissedTarget) => Message): LaddersError {
  if (!best) return new LaddersError("unreachable", message({ wanted: goal.wanted, nearest: null }));
  const board = withSortedJumps(best.board);
  const nearest = { length: best.score.length, size: board.size, jumps: board.jumps };
  const error = new LaddersError("unreachable", message({ wanted: goal.wanted, nearest }));
  error.nearest = board;
  return error;
}
