import { minutesOf } from "../../analysis/common/minutes.js";
import { analyze } from "../../analysis/odds/analyze.js";
import type { BoardData } from "../../engine/data/board-data.js";
import { type Rules, rulesInForce } from "../../engine/data/rules.js";
import { nearestBoard } from "./plan.js";
import { orRefusal, type Refusal } from "./refusal.js";

export interface RacePlanRequest {
  /** A board, or the minutes that the median player should take on a new one. */
  readonly board: BoardData | number;
  readonly hasQuestions: boolean;
  readonly seed: string;
}

export interface RacePlan {
  readonly board: BoardData;
  readonly rules: Rules;
  /** Null if the race is too long to measure. */
  readonly length: RaceLength | null;
}

/** For a player alone, which is how everyone plays in a race. */
interface RaceLength {
  /** Half of the players have finished by then. */
  readonly minutes: number;
  /** Nine in ten have finished by then. */
  readonly longMinutes: number;
  /** How many the median player is asked. */
  readonly questions: number;
}

const MOST_ATTEMPTS = 4;
/** The generator aims at the mean, which the slowest games pull above the median. */
const USUAL_MEAN_OVER_MEDIAN = 1.05;
/** As a share of the minutes that were asked for. */
const MOST_MISS = 0.05;
/** The time in which nine in ten finish, divided by the median. */
const LONGEST_TAIL = 1.5;

export function planRace({ board, hasQuestions, seed }: RacePlanRequest): RacePlan | Refusal {
  return orRefusal(() =>
    typeof board === "number"
      ? fittedPlan(board, raceRules({}, hasQuestions), seed)
      : planOn(board, raceRules(board.rules, hasQuestions)),
  );
}

/** Nobody is captured, and nobody answers question after question while waiting for an exact last roll. */
function raceRules(ofBoard: Partial<Rules> | undefined, hasQuestions: boolean): Rules {
  const { finish, ask } = rulesInForce(ofBoard);
  const when = ask === "jumps" ? ask : "rolls";
  return rulesInForce(ofBoard, {
    capture: false,
    finish: finish === "exact" ? "reach" : finish,
    ask: hasQuestions ? when : "never",
  });
}

/** The first of a few boards that is good enough, or else the best of them. */
function fittedPlan(minutes: number, rules: Rules, seed: string): RacePlan {
  const attempt = (count: number): RacePlan => {
    const target = { rules, players: 1, minutes: minutes * USUAL_MEAN_OVER_MEDIAN, seed: `${seed}/${count}` };
    return planOn(nearestBoard(target), rules);
  };
  let best = attempt(0);
  for (let count = 1; count < MOST_ATTEMPTS && errorOf(best, minutes) > 0; count++) {
    const plan = attempt(count);
    if (errorOf(plan, minutes) < errorOf(best, minutes)) best = plan;
  }
  return best;
}

/** How far a plan is from good enough. */
function errorOf({ length }: RacePlan, minutes: number): number {
  if (!length) return Number.POSITIVE_INFINITY;
  const miss = Math.abs(length.minutes / minutes - 1);
  return Math.max(0, miss - MOST_MISS) + Math.max(0, length.longMinutes / length.minutes - LONGEST_TAIL);
}

function planOn(board: BoardData, rules: Rules): RacePlan {
  const { percentiles, expectedTurns, expectedRolls, expectedQuestions = 0 } = analyze(board, { rules, players: 1 });
  if (!percentiles) return { board, rules, length: null };
  // The odds count turns, so each is taken to have the mean share of rolls and questions.
  const meanMinutes = minutesOf({ expectedGameRolls: expectedRolls, expectedGameQuestions: expectedQuestions });
  const [median, long] = [percentiles[50] / expectedTurns, percentiles[90] / expectedTurns];
  const length = {
    minutes: median * meanMinutes,
    longMinutes: long * meanMinutes,
    questions: median * expectedQuestions,
  };
  return { board, rules, length };
}
