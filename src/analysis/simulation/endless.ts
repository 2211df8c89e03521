// Captures send pieces back to the start. At a crowded table that can happen so often that nobody gets home.

import type { BoardData } from "../../engine/board/board-data.js";
import { limits } from "../../engine/common/limits.js";
import { keyOf } from "../../engine/dice/seeded.js";
import { lineUp, type TableOptions } from "../common/options.js";
import { Random } from "../common/random.js";
import { modelsOf, unlessTooCostly } from "../model/model.js";
import { atStart } from "../odds/game-odds.js";
import { type Tables, tablesFor } from "./compiled-game.js";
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
const LEAST_SHARE = 0.1;
const GAMES_WITHOUT_CAPTURES = 20;
const MOST_GAMES = 200;
const MOST_ROLLS = 3_000_000;

/**
 * Finds out whether captures can keep a game from ending, by playing it from a fixed seed.
 * Returns null if they do not, or if the board is too costly to analyse.
 */
export function endlessRisk(board: BoardData, options: TableOptions): EndlessRisk | null {
  const tables = unlessTooCostly(() => tablesIfCapturing(board, options));
  if (!tables) return null;
  const random = Random.stream(keyOf("endless"), 0);
  const usualRolls = meanRollsWithoutCaptures(tables, random);
  if (usualRolls === null) return null;

  const allowed = Math.max(ENDLESS_ROLLS, 1000 * Math.ceil((ALLOWED_SLOWDOWN * usualRolls) / 1000));
  const rolls = Math.min(allowed, limits.maxRollsInGame);
  const games = Math.min(MOST_GAMES, Math.floor(MOST_ROLLS / rolls));
  let unfinished = 0;
  for (let game = 0; game < games; game++) if (playGame(tables, random, rolls).winner === null) unfinished++;
  const share = unfinished / games;
  return share >= LEAST_SHARE ? { players: tables.seats.length, share, rolls } : null;
}

function tablesIfCapturing(board: BoardData, options: TableOptions): Tables | null {
  const pieces = lineUp(board, options);
  if (pieces.length < 2 || !pieces[0]!.ruleset.rules.capture) return null;
  return tablesFor(modelsOf(pieces).map(atStart));
}

/** Null if even these games run into the limit on rolls, and so captures are not to blame. */
function meanRollsWithoutCaptures(tables: Tables, random: Random): number | null {
  let total = 0;
  for (let game = 0; game < GAMES_WITHOUT_CAPTURES; game++) {
    const { winner, rolls } = playGame({ ...tables, captures: null }, random);
    if (winner === null) return null;
    total += rolls;
  }
  return total / GAMES_WITHOUT_CAPTURES;
}
