import { type Jump, jumpKind } from "../../engine/board/board-data.js";
import type { Random } from "../common/random.js";
import type { Model } from "../model/model.js";
import type { Layout, Slot } from "./candidate.js";
import { Forecast } from "./forecast.js";

const LUCK = 0.5;
const MOST_SQUARES_TRIED = 60;

/** The best new place for a slot's jump, going by forecasts and looks, with a little luck thrown in. */
export function propose(
  layout: Layout,
  slot: Slot,
  others: readonly Jump[],
  model: Model,
  random: Random,
  costOfTurns: (turns: number) => number,
): Jump | undefined {
  const free = layout.freeSquares(others);
  const isSnake = jumpKind(slot.jump) === "snake";
  const forecast = new Forecast(model);
  let best: Jump | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const from of someOf(free, random)) {
    forecast.startOn(from);
    for (const to of free) {
      if (to < from !== isSnake || !layout.looks.canJoin(from, to)) continue;
      const turnsCost = costOfTurns(forecast.turnsIfEndingOn(to));
      if (!(turnsCost < least) || (from === slot.jump.from && to === slot.jump.to)) continue;
      const luckyCost = turnsCost + LUCK * random.fraction();
      const cost = luckyCost < least ? luckyCost + layout.flaws({ from, to }, slot, others) : least;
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
