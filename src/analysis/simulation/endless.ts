// Captures send pieces back to the start. With many players that can happen so often that nobody finishes.

import { limits } from "../../engine/common/limits.js";
import type { BoardData } from "../../engine/data/board-data.js";
import { keyOf } from "../../engine/dice/seeded.js";
import { unlessTooCostly } from "../common/limits.js";
import { seatingOf, type TableOptions } from "../common/options.js";
import { Random } from "../common/random.js";
import { openingPositions } from "../model/positions.js";
import { type CompiledGame, compileGame } from "./compiled-game.js";
import { playGame } from "./play.js";

/** Of the trial games among `players`, the `share` that had no winner after `rolls`. */
export interface EndlessRisk {
  readonly players: number;
  readonly share: number;
  readonly rolls: number;
}

/** Over eight hours, at the usual pace. */
const ENDLESS_ROLLS = 5000;
/** A board that is long anyway is allowed this many times the rolls that it takes without captures. */
const ALLOWED_SLOWDOWN = 5;
/** The share of unfinished games from which it is worth a warning. */
const LEAST_SHARE = 0.1;
const GAMES_WITHOUT_CAPTURES = 20;
const MOST_GAMES = 200;
const MOST_ROLLS = 3_000_000;

/**
 * Finds out whether captures can keep a game from ending, by playing it from a fixed seed.
 * Returns null if they do not, or if the board is too costly to analyse.
 */
export function endlessRisk(board: BoardData, options: TableOptions): EndlessRisk | null {
  const compiled = unlessTooCostly(() => compileIfCapturing(board, options));
  if (!compiled) return null;
  const random = Random.stream(keyOf("endless"), 0);
  const usualRolls = meanRollsWithoutCaptures(compiled, random);
  if (usualRolls === null) return null;

  const allowed = Math.max(ENDLESS_ROLLS, 1000 * Math.ceil((ALLOWED_SLOWDOWN * usualRolls) / 1000));
  const rolls = Math.min(allowed, limits.maxRollsInGame);
  const games = Math.min(MOST_GAMES, Math.floor(MOST_ROLLS / rolls));
  let unfinished = 0;
  for (let game = 0; game < games; game++) if (playGame(compiled, random, rolls).winner === null) unfinished++;
  const share = unfinished / games;
  return share >= LEAST_SHARE ? { players: compiled.seats.length, share, rolls } : null;
}

function compileIfCapturing(board: BoardData, options: TableOptions): CompiledGame | null {
  const { pieces } = seatingOf(board, options);
  if (pieces.length < 2 || !pieces[0]!.ruleset.rules.capture) return null;
  return compileGame(openingPositions(board, options));
}

/** Null if even these games run into the limit on rolls, and so captures are not to blame. */
function meanRollsWithoutCaptures(compiled: CompiledGame, random: Random): number | null {
  let total = 0;
  for (let game = 0; game < GAMES_WITHOUT_CAPTURES; game++) {
    const { winner, rolls } = playGame({ ...compiled, captures: null }, random);
    if (winner === null) return null;
    total += rolls;
  }
  return total / GAMES_WITHOUT_CAPTURES;
}
