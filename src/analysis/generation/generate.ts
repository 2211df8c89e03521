import { Board } from "../../engine/board/board.js";
import { type BoardData, type Jump, nameOf } from "../../engine/board/board-data.js";
import { checkedSize } from "../../engine/board/inspect.js";
import { LaddersError } from "../../engine/common/errors.js";
import { listOf, quote } from "../../engine/common/unchecked.js";
import { keyOf, randomSeed, type Seed } from "../../engine/dice/seeded.js";
import { checkedAnalysisOptions } from "../common/options.js";
import { Random } from "../common/random.js";
import { Layout } from "./candidate.js";
import { checkedCount, firstLayout, layoutWork, tidied, trapsOn, usualCount } from "./first-candidate.js";
import { type Goal, goalFor, type LengthTarget } from "./goal.js";
import { type Found, type Patience, search } from "./search.js";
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

const DOGGED: Patience = { polish: 0, stall: 500, work: 3_000_000_000 };
/** For one size among several: a larger one may well be easier. */
const HASTY: Patience = { polish: 0, stall: 25, work: 150_000_000 };
const WORK_ON_ALL_SIZES = 2_000_000_000;
const MOST_JUMPS_NAMED = 30;

/** Designs a board whose games last as long as asked. It carries the rules that it was designed for. */
export function generateBoard(options: GenerateOptions): Board {
  const {
    turns,
    rules,
    seed = randomSeed(),
    size = turns === undefined ? undefined : 100,
  } = checkedAnalysisOptions(options);
  const goal = goalFor(options, true);
  const random = Random.stream(keyOf(seed), 0);
  const outlineOf = (squares: number): BoardData => ({ size: squares, jumps: [], rules });

  let nearest: Found | null = null;
  let workLeft = WORK_ON_ALL_SIZES;
  for (const squares of size === undefined ? sizesToTry(goal, outlineOf) : [checkedSize(size)]) {
    const usual = usualCount(squares, turns !== undefined);
    const counts = { snake: checkedCount(options.snakes ?? usual), ladder: checkedCount(options.ladders ?? usual) };
    const traps = trapsOn(() => goal.guide(outlineOf(squares)), counts.snake);
    const layout = firstLayout(outlineOf(squares), counts, traps, random);
    const patience = { ...(size === undefined ? HASTY : DOGGED), polish: 3 * (counts.snake + counts.ladder) };
    const { found, work } = layout ? search(layout, goal, random, patience) : { found: null, work: 0 };
    if (found?.verdict.isMet) return tidied(found.board);
    if (found && (!nearest || found.verdict.error < nearest.verdict.error)) nearest = found;
    workLeft -= work + layoutWork(squares, counts);
    if (workLeft <= 0) break;
  }
  throw unreachable(goal, nearest, "Try another size or number of jumps, fewer players, or other rules.");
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
  const goal = goalFor(options, false);
  const isPinned = ({ from }: Jump): boolean => pinned.includes(from);
  const slots = board.jumps
    .filter((jump) => !isPinned(jump))
    .map((jump) => ({ jump, original: jump, home: (jump.from + jump.to) / 2 / board.size }));
  const outline = {
    ...board.toJSON(),
    jumps: board.jumps.filter(isPinned),
    rules: { ...board.rules, ...options.rules },
  };
  const { found } = search(new Layout(outline, slots), goal, Random.stream(keyOf(seed), 0), DOGGED);
  if (found?.verdict.isMet) return tidied(found.board);
  throw unreachable(goal, found, "Pin fewer jumps, add some, or change the board's size.");
}

function unreachable(goal: Goal, nearest: Found | null, advice: string): LaddersError {
  const board = nearest && tidied(nearest.board);
  const found = board
    ? `The nearest takes ${nearest.verdict.figures}: ${board.size} squares with ${inWords(board.jumps)}.`
    : "Either the jumps do not fit, or every board tried was unwinnable or too long to measure.";
  const error = new LaddersError("unreachable", `No board was found that takes ${goal.wanted}. ${found} ${advice}`);
  if (board) error.nearest = board;
  return error;
}

function inWords(jumps: readonly Jump[]): string {
  if (jumps.length > MOST_JUMPS_NAMED) return `${jumps.length} jumps`;
  return listOf(jumps.map(nameOf), "and") || "no jumps";
}
