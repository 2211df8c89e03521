// For a tolerance too fine to meet by moving one jump. Moving two at once gives millions of boards to forecast.

import { type Jump, jumpKind } from "../../engine/data/board-data.js";
import type { Model } from "../model/model.js";
import type { CandidateBoard, MovableJump } from "./candidate.js";
import { Forecast, turnsWithJump } from "./forecast.js";

/** In squares. Larger boards cost too much, since the landings are worked out for every pair of squares. */
export const LARGEST_FOR_TWO_JUMPS = 200;
const PLACES_FOR_EACH = 1500;
const NEIGHBOURS = 100;

/** Yields places for two jumps whose forecast is within `tolerance` of `turns`, the better-looking first. */
export function* bestPairsOfPlaces(
  candidate: CandidateBoard,
  pair: readonly [MovableJump, MovableJump],
  others: readonly Jump[],
  model: Model,
  { turns, tolerance }: { readonly turns: number; readonly tolerance: number },
): Generator<[Jump, Jump]> {
  const { start, turnsLeft } = model;
  const free = candidate.freeSquares(others);
  const forecast = new Forecast(model);
  const [landingsOnFirst, landingsOnSecond] = pair.map(({ jump }) => {
    const bySquare: Float64Array[] = [];
    for (const square of free) bySquare[square] = forecast.startOn(square, jumpKind(jump)).slice();
    return bySquare;
  }) as [Float64Array[], Float64Array[]];
  const effectOf = ({ from, to }: Jump, landingsOn: readonly Float64Array[]): number => {
    const landings = landingsOn[from]!;
    return turnsWithJump(0, turnsLeft[to]! - turnsLeft[from]!, landings[start]!, landings[from]! - landings[to]!);
  };
  const seconds = bestLookingPlaces(candidate, pair[1], others, free)
    .map((jump) => ({ jump, effect: effectOf(jump, landingsOnSecond) }))
    .sort((one, other) => one.effect - other.effect);

  for (const first of bestLookingPlaces(candidate, pair[0], others, free)) {
    // Two effects roughly add up, so only the second jumps that are nearest to making up the rest are worth a forecast.
    const rest = turns - turnsLeft[start]! - effectOf(first, landingsOnFirst);
    if (!(rest >= (seconds[0]?.effect ?? 0) && rest <= (seconds.at(-1)?.effect ?? 0))) continue;
    const middle = seconds.findIndex(({ effect }) => effect >= rest);
    const likely = seconds.slice(Math.max(0, middle - NEIGHBOURS), middle + NEIGHBOURS);

    // The first jump changes the turns left, and the landings on any square, by a multiple of the landings on its start.
    const onFirst = landingsOnFirst[first.from]!;
    const withFirst = (before: Float64Array, square: number, change: number): number =>
      before[square]! + onFirst[square]! * change;
    const changeIn = (before: Float64Array): number =>
      (before[first.to]! - before[first.from]!) / (1 + onFirst[first.from]! - onFirst[first.to]!);
    const turnsChange = changeIn(turnsLeft);

    const hits = likely.filter(({ jump: { from, to } }) => {
      const onSecond = landingsOnSecond[from]!;
      const change = changeIn(onSecond);
      const forecastTurns = turnsWithJump(
        withFirst(turnsLeft, start, turnsChange),
        withFirst(turnsLeft, to, turnsChange) - withFirst(turnsLeft, from, turnsChange),
        withFirst(onSecond, start, change),
        withFirst(onSecond, from, change) - withFirst(onSecond, to, change),
      );
      return Math.abs(forecastTurns - turns) <= tolerance;
    });
    for (const { jump: second } of hits) {
      if (new Set([first.from, first.to, second.from, second.to]).size === 4) yield [first, second];
    }
  }
}

function bestLookingPlaces(
  candidate: CandidateBoard,
  movable: MovableJump,
  others: readonly Jump[],
  free: readonly number[],
): Jump[] {
  const places = free
    .flatMap((from) => free.map((to) => ({ from, to })))
    .filter((jump) => jumpKind(jump) === jumpKind(movable.jump) && candidate.appearance.canJoin(jump.from, jump.to))
    .map((jump) => ({ jump, cost: candidate.placeCost(jump, movable, others) }));
  return places
    .sort((one, other) => one.cost - other.cost)
    .slice(0, PLACES_FOR_EACH)
    .map(({ jump }) => jump);
}
