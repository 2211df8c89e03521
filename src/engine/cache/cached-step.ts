// This folder holds all of the engine's caches, and no rule: each gives the answers of a function in turn/, sooner.
// A rule that depends on more than a cache's key must not go through it. In `step`, call the plain function instead.

import { isWhole } from "../common/unchecked.js";
import type { Roll } from "../dice/roll.js";
import { type DiceRules, readThrow, type Throw } from "../dice/throw.js";
import type { PieceRules } from "../turn/ruleset.js";
import type { GameSetup, GameState } from "../turn/state.js";
import { type Input, type StepAfter, step } from "../turn/step.js";
import type { Turn } from "../turn/turn.js";
import { memoize } from "./memoize.js";
import { MoveCache } from "./move-cache.js";

/** `step`, with caches that all games on a ruleset share. Their moves share lists too, which saves memory. */
export function cachedStep<Given extends Input>(setup: GameSetup, state: GameState, input: Given): StepAfter<Given> {
  return step(setup, state, input, CACHED);
}

const moveCacheOf = memoize((piece: PieceRules) => new MoveCache(piece));

/** A single die has so few throws that each is read once. They are listed by face, from 1. */
const oneDieThrowsOf = memoize((ruleset: DiceRules) =>
  Array.from({ length: ruleset.dice.sides }, (_, index) => readThrow(ruleset, index + 1)),
);

const CACHED = {
  readThrow(ruleset: DiceRules, faces: unknown): Throw {
    const { count, sides } = ruleset.dice;
    const face: unknown = Array.isArray(faces) && faces.length === 1 ? faces[0] : faces;
    const known = count === 1 && isWhole(face, 1, sides) ? oneDieThrowsOf(ruleset)[face - 1] : undefined;
    return known ?? readThrow(ruleset, faces);
  },
  moveOptionsOf: (piece: PieceRules, turn: Turn, roll: Roll) => moveCacheOf(piece).optionsOf(turn, roll),
};
