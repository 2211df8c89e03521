import { LaddersError } from "../../engine/common/errors.js";
import type { BoardData } from "../../engine/data/board-data.js";
import { loneAccuracy } from "../common/accuracy.js";
import { minutesOf, SECONDS_PER_ROLL } from "../common/minutes.js";
import { loneKind, pieceOn, seatingOf, type TableOptions } from "../common/options.js";
import { type Model, modelOf, totalWork } from "../model/model.js";
import { meanTurns } from "../model/moments.js";
import { isSamePosition, openingPositions, type PiecePosition } from "../model/positions.js";
import { type Effort, FULL_EFFORT, gameOdds } from "../odds/game-odds.js";
import { type MeasuredLength, messages, type WantedLength } from "./messages.js";

/** How long a game should be. Give `turns` or `minutes`. */
export interface LengthTarget extends TableOptions {
  /** The expected turns of a lone piece. */
  readonly turns?: number | undefined;
  /** How near to `turns` will do. The default is 0.01. */
  readonly tolerance?: number | undefined;
  /** The expected length of a game among `players`, to within 5%. Each question adds 15 seconds. */
  readonly minutes?: number | undefined;
  /** The default is 6. */
  readonly secondsPerRoll?: number | undefined;
}

/** How near a board is to the goal. */
export interface Score {
  readonly isMet: boolean;
  /** Its length divided by the length wanted. */
  readonly ratio: number;
  /** Its relative error in length, plus any excess in its tail. */
  readonly error: number;
  /** The lone piece's mean turns at which the goal would be met. */
  readonly turnsWanted: number;
  readonly length: MeasuredLength;
}

export interface Scoring {
  /** Null for a game too long to measure. */
  readonly score: Score | null;
  /** What measuring cost, in multiplications. */
  readonly work: number;
}

export interface Goal {
  readonly wanted: WantedLength;
  /** A forecast this near to `turnsWanted` is a hit. */
  readonly tolerance: number;
  /** An error this small is no reason to prefer one board to another. */
  readonly negligibleError: number;
  /** Solves the lone piece whose forecasts guide the search. */
  guideModel(board: BoardData): Model;
  measure(board: BoardData): Scoring;
}

/** A target in minutes also asks that the tail, which is `rounds90` divided by the mean rounds, is at most `longestTail`. */
export function goalFor(target: LengthTarget, longestTail: number = Number.POSITIVE_INFINITY): Goal {
  const { turns, tolerance = 0.01, minutes, secondsPerRoll = SECONDS_PER_ROLL } = target;
  if ((turns === undefined) === (minutes === undefined)) {
    throw new LaddersError("unreadable", messages.oneTarget());
  }
  if (turns !== undefined) return turnsGoal(positive("turns", turns), positive("tolerance", tolerance), target);
  return minutesGoal(positive("minutes", minutes), positive("secondsPerRoll", secondsPerRoll), longestTail, target);
}

function positive(name: string, value: unknown): number {
  if (typeof value === "number" && Number.isFinite(value) && value > 0) return value;
  throw new LaddersError("out-of-range", messages.notPositive({ option: name, found: value }));
}

const WORK_PER_ROLL = 30;

function turnsGoal(turns: number, tolerance: number, options: TableOptions): Goal {
  const piece = loneKind(options);
  const guideModel = (board: BoardData): Model => modelOf(pieceOn(board, { ...options, piece }), loneAccuracy(options));
  return {
    wanted: { turns, tolerance },
    tolerance,
    negligibleError: 0.004,
    guideModel,
    measure(board) {
      const model = guideModel(board);
      const mean = meanTurns(model);
      const [ratio, isMet] = [mean / turns, Math.abs(mean - turns) <= tolerance];
      const score = {
        isMet,
        ratio,
        error: Math.abs(Math.log(ratio)),
        turnsWanted: turns,
        length: { turns: mean },
      };
      return { score, work: totalWork(model) };
    },
  };
}

const SEARCH_EFFORT: Effort = { tail: 1e-4, maxWork: 200_000_000, games: 600, rolls: 600_000 };
/** A small simulation may meet the goal by luck. Such a board is checked with this, and then with `analyze`'s effort. */
const RECHECK_EFFORT: Effort = { ...SEARCH_EFFORT, games: 10_000, rolls: 2_000_000 };
const PROMISED = { meanWithin: 0.05, tailMargin: 0 };
/** A little stricter than what is promised, so that a rough measure cannot pass a board that the exact one fails. */
const AIMED_AT = { meanWithin: 0.04, tailMargin: 0.003 };

function minutesGoal(minutes: number, secondsPerRoll: number, longestTail: number, options: TableOptions): Goal {
  const scoreSeats = (seats: readonly PiecePosition[], effort: Effort, workSoFar: number): Scoring => {
    const { figures, method, standardErrors, work: tabulating } = gameOdds(seats, effort);
    // Each simulated roll also looks at every other seat, for a piece to capture.
    const workPerRoll = method === "simulated" ? WORK_PER_ROLL + seats.length : 0;
    if (!figures) return { score: null, work: workSoFar + tabulating + workPerRoll * effort.rolls };
    const playing = workPerRoll * (standardErrors?.games ?? 0) * figures.expectedGameRolls;
    const work = workSoFar + playing + tabulating;

    const ratio = minutesOf(figures, secondsPerRoll) / minutes;
    const tail = figures.rounds90 / figures.expectedRounds;
    const { meanWithin, tailMargin } = effort === FULL_EFFORT ? PROMISED : AIMED_AT;
    const excess = Math.max(0, tail - (longestTail - tailMargin));
    const isMet = Math.abs(ratio - 1) <= meanWithin && excess === 0;
    if (isMet && standardErrors && effort !== FULL_EFFORT)
      return scoreSeats(seats, effort === RECHECK_EFFORT ? FULL_EFFORT : RECHECK_EFFORT, work);
    const score = {
      isMet,
      ratio,
      error: Math.abs(Math.log(ratio)) + excess,
      turnsWanted: meanTurns(seats[0]!.model) / ratio,
      length: { minutes: ratio * minutes, tail },
    };
    return { score, work };
  };
  return {
    wanted: { minutes, limitsTail: Number.isFinite(longestTail) },
    tolerance: 0,
    negligibleError: 0.015,
    guideModel: (board) => modelOf(seatingOf(board, options).pieces[0]!, loneAccuracy(options)),
    measure(board) {
      const seats = openingPositions(board, options);
      const solving = [...new Set(seats.map(({ model }) => model))].reduce((sum, model) => sum + totalWork(model), 0);
      // A game runs long only if every piece does, so where the seats are alike each needs tabulating much less far.
      const alike = seats.every((seat) => isSamePosition(seat, seats[0]!)) ? seats.length : 1;
      return scoreSeats(seats, { ...SEARCH_EFFORT, tail: SEARCH_EFFORT.tail ** (1 / alike) }, solving);
    },
  };
}
