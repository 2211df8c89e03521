import type { BoardData } from "../../engine/board/board-data.js";
import { LaddersError } from "../../engine/common/errors.js";
import { quote } from "../../engine/common/unchecked.js";
import { minutesOf, SECONDS_PER_ROLL } from "../common/minutes.js";
import { lineUp, loneKind, pieceOn, type TableOptions } from "../common/options.js";
import { type Model, modelOf, modelsOf, workOn } from "../model/model.js";
import { meanTurns } from "../model/moments.js";
import { atStart, type Effort, THOROUGH, tableOdds } from "../odds/game-odds.js";

/** How long a game should be. Give `turns` or `minutes`. */
export interface LengthTarget extends TableOptions {
  /** The expected turns of a lone piece. */
  readonly turns?: number | undefined;
  /** How near to `turns` will do. The default is 0.01. */
  readonly tolerance?: number | undefined;
  /** The expected length of a game among `players`, to within 5%. */
  readonly minutes?: number | undefined;
  /** The default is 6. */
  readonly secondsPerRoll?: number | undefined;
}

/** How a board measures up. */
export interface Verdict {
  readonly isMet: boolean;
  /** Its length over the length wanted. */
  readonly ratio: number;
  /** How far off it is in all, as a share. */
  readonly error: number;
  /** The lone piece's mean that would put it right. */
  readonly turnsWanted: number;
  /** Its figures, in words. */
  readonly figures: string;
}

export interface Judged {
  /** Null for a game too long to measure. */
  readonly verdict: Verdict | null;
  /** What judging cost, in multiplications. */
  readonly work: number;
}

export interface Goal {
  readonly wanted: string;
  /** A forecast this near to `turnsWanted` is a hit. */
  readonly tolerance: number;
  /** An error this small is no reason to prefer one board to another. */
  readonly slack: number;
  /** The piece whose forecasts guide the search. */
  guide(board: BoardData): Model;
  judge(board: BoardData): Judged;
}

export function goalFor(target: LengthTarget, mindsTail: boolean): Goal {
  const { turns, tolerance = 0.01, minutes, secondsPerRoll = SECONDS_PER_ROLL } = target;
  if ((turns === undefined) === (minutes === undefined)) {
    throw new LaddersError("unreadable", 'Give either "turns" or "minutes" as the target.');
  }
  if (turns !== undefined) return turnsGoal(positive("turns", turns), positive("tolerance", tolerance), target);
  return minutesGoal(positive("minutes", minutes), positive("secondsPerRoll", secondsPerRoll), mindsTail, target);
}

function positive(name: string, value: unknown): number {
  if (typeof value === "number" && Number.isFinite(value) && value > 0) return value;
  throw new LaddersError("out-of-range", `"${name}" must be a number above 0; found ${quote(value)}.`);
}

const WORK_PER_ROLL = 30;

function turnsGoal(turns: number, tolerance: number, options: TableOptions): Goal {
  const piece = loneKind(options);
  const guide = (board: BoardData): Model => modelOf(pieceOn(board, { ...options, piece }));
  return {
    wanted: `${turns} turns, within ${tolerance}`,
    tolerance,
    slack: 0.004,
    guide,
    judge(board) {
      const model = guide(board);
      const mean = meanTurns(model);
      const [ratio, isMet] = [mean / turns, Math.abs(mean - turns) <= tolerance];
      const verdict = {
        isMet,
        ratio,
        error: Math.abs(Math.log(ratio)),
        turnsWanted: turns,
        figures: `${Number(mean.toPrecision(10))} turns`,
      };
      return { verdict, work: workOn(model) };
    },
  };
}

const ROUGH: Effort = { tail: 1e-4, maxWork: 200_000_000, games: 600, rolls: 600_000 };
/** A simulated pass may be luck. It is checked with this, and then just as `analyze` would. */
const CAREFUL: Effort = { ...ROUGH, games: 10_000, rolls: 2_000_000 };
const PROMISED = { meanWithin: 0.05, longestTail: 1.5 };
/** A little inside the promise, so that a rough measure cannot pass a board that the exact one fails. */
const AIMED_AT = { meanWithin: 0.04, longestTail: 1.497 };

function minutesGoal(minutes: number, secondsPerRoll: number, mindsTail: boolean, options: TableOptions): Goal {
  const measure = (models: readonly Model[], effort: Effort, workSoFar: number): Judged => {
    const { race, method, standardErrors, work: tabulating } = tableOdds(models.map(atStart), effort);
    // Each simulated roll also looks at every other seat, for a piece to capture.
    const workPerRoll = method === "simulated" ? WORK_PER_ROLL + models.length : 0;
    if (!race) return { verdict: null, work: workSoFar + tabulating + workPerRoll * effort.rolls };
    const playing = workPerRoll * (standardErrors?.games ?? 0) * race.expectedGameRolls;
    const work = workSoFar + playing + tabulating;

    const ratio = minutesOf(race.expectedGameRolls, secondsPerRoll) / minutes;
    const tail = race.rounds90 / race.expectedRounds;
    const { meanWithin, longestTail } = effort === THOROUGH ? PROMISED : AIMED_AT;
    const excess = mindsTail ? Math.max(0, tail - longestTail) : 0;
    const isMet = Math.abs(ratio - 1) <= meanWithin && excess === 0;
    if (isMet && standardErrors && effort !== THOROUGH)
      return measure(models, effort === CAREFUL ? THOROUGH : CAREFUL, work);
    const verdict = {
      isMet,
      ratio,
      error: Math.abs(Math.log(ratio)) + excess,
      turnsWanted: meanTurns(models[0]!) / ratio,
      figures: `${(ratio * minutes).toFixed(1)} minutes, and one game in ten ${tail.toFixed(2)} times that or more`,
    };
    return { verdict, work };
  };
  return {
    wanted: `${minutes} minute${minutes === 1 ? "" : "s"}${mindsTail ? " with no long tail" : ""}`,
    tolerance: 0,
    slack: 0.015,
    guide: (board) => modelOf(lineUp(board, options)[0]!),
    judge(board) {
      const models = modelsOf(lineUp(board, options));
      const solving = [...new Set(models)].reduce((sum, model) => sum + workOn(model), 0);
      // A game runs long only if every piece does, so among equals each needs following much less far.
      const equals = new Set(models).size === 1 ? models.length : 1;
      return measure(models, { ...ROUGH, tail: ROUGH.tail ** (1 / equals) }, solving);
    },
  };
}
