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

const ATTEMPTS = 6;
/** The generator aims at the mean, which the slowest games pull above the median. */
const USUAL_MEAN_OVER_MEDIAN = 1.05;
/** Missing the minutes that were asked for counts this many times as much as a longer tail. */
const WEIGHT_OF_LENGTH = 3;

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

/** The best of a few boards: near the minutes, and with the last players not far behind. */
function fittedPlan(minutes: number, rules: Rules, seed: string): RacePlan {
  const plans = Array.from({ length: ATTEMPTS }, (_, attempt) => {
    const target = { rules, players: 1, minutes: minutes * USUAL_MEAN_OVER_MEDIAN, seed: `${seed}/${attempt}` };
    return planOn(nearestBoard(target), rules);
  });
  const errorOf = ({ length }: RacePlan): number =>
    length
      ? WEIGHT_OF_LENGTH * Math.abs(length.minutes / minutes - 1) + length.longMinutes / length.minutes
      : Number.POSITIVE_INFINITY;
  return plans.reduce((best, plan) => (errorOf(plan) < errorOf(best) ? plan : best));
}

function planOn(board: BoardData, rules: Rules): RacePlan {
  const { percentiles, expectedTurns, expectedRolls, expectedQuestions } = analyze(board, { rules, players: 1 });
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
