// This folder holds all of the engine's caches, and no rule: each gives the answers of a function in turn/, sooner.
// A rule that depends on more than a cache's key must not go through it. In `step`, call the plain function instead.

import type { Input } from "../turn/input.js";
import type { PieceRules } from "../turn/ruleset.js";
import { currentSeat } from "../turn/seats.js";
import type { GameSetup, GameState } from "../turn/state.js";
import { type StepAfter, step } from "../turn/step.js";
import { memoize } from "./memoize.js";
import { MoveCache } from "./move-cache.js";

const moveCacheOf = memoize(({ ruleset }: PieceRules) => new MoveCache(ruleset));

/** `step`, with caches that all games on a ruleset share. Their moves share lists too, which saves memory. */
export function cachedStep<Given extends Input>(setup: GameSetup, state: GameState, input: Given): StepAfter<Given> {
  const piece = setup.pieces[currentSeat(state.seats)];
  return step(setup, state, input, piece && moveCacheOf(piece));
}
