import { type Jump, jumpKind } from "../../engine/data/board-data.js";
import type { Random } from "../common/random.js";
import type { Model } from "../model/model.js";
import type { CandidateBoard, MovableJump } from "./candidate.js";
import { Forecast } from "./forecast.js";

/** Up to this much is added to each cost at random, so that the search does not keep trying the same place. */
const NOISE = 0.5;
const MOST_SQUARES_TRIED = 60;

/** The best new place for a jump, by forecast length and appearance. `model` is that of the board with only the `others`. */
export function bestPlace(
  candidate: CandidateBoard,
  movable: MovableJump,
  others: readonly Jump[],
  model: Model,
  random: Random,
  costOfTurns: (turns: number) => number,
): Jump | undefined {
  const free = candidate.freeSquares(others);
  const kind = jumpKind(movable.jump);
  const isSnake = kind === "snake";
  const forecast = new Forecast(model);
  let best: Jump | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const from of someOf(free, random)) {
    forecast.startOn(from, kind);
    for (const to of free) {
      if (to < from !== isSnake || !candidate.appearance.canJoin(from, to)) continue;
      const turnsCost = costOfTurns(forecast.turnsIfEndingOn(to));
      if (!(turnsCost < least) || (from === movable.jump.from && to === movable.jump.to)) continue;
      const noisyCost = turnsCost + NOISE * random.fraction();
      const cost = noisyCost < least ? noisyCost + candidate.placeCost({ from, to }, movable, others) : least;
      if (cost < least) [best, least] = [{ from, to }, cost];
    }
  }
  return best;
}

/** Each start costs a solve, so on a large board only a few are tried in a round. */
function someOf(squares: readonly number[], random: Random): readonly number[] {
  if (squares.length <= MOST_SQUARES_TRIED) return squares;
  const length = Math.max(4, Math.floor(MOST_SQUARES_TRIED ** 2 / squares.length));
  return Array.from({ length }, () => random.pick(squares));
}
