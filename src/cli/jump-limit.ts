// Telling a move reads all of its hops, and `--json` prints them. A game over chains of thousands of jumps has
// hundreds of millions, which would take a minute to tell, and gigabytes to print.

import { LaddersError } from "../engine/common/errors.js";
import { Game } from "../engine/game/game.js";
import type { LoadOptions } from "../engine/game/options.js";
import { isRecord, parseRecord } from "../engine/record/record.js";
import { replay } from "../engine/record/replay.js";
import { isJump, type Move } from "../engine/turn/move.js";

export const terminalLimits = { jumpsInGame: 1_000_000 } as const;

export function jumpsIn(moves: readonly Move[]): number {
  let jumps = 0;
  for (const { hops } of moves) for (const hop of hops) if (isJump(hop)) jumps++;
  return jumps;
}

/** Ends the game with `limit` once it has taken too many jumps. */
export function stopAtJumpLimit(game: Game): void {
  let jumps = jumpsIn(game.moves);
  const count = (move: Move | null, sign: 1 | -1): void => {
    if (move) jumps += sign * jumpsIn([move]);
    if (jumps >= terminalLimits.jumpsInGame && game.status === "in-progress") game.end("limit");
  };
  game.on("move", (move) => count(move, 1));
  game.on("redo", (move) => count(move, 1));
  game.on("undo", (move) => count(move, -1));
}

/** `Game.fromRecord`, for a game whose moves will be told or printed. */
export function loadWithinJumpLimit(record: unknown, options?: LoadOptions): Game {
  refuseIfPastJumpLimit(record);
  return Game.fromRecord(record, options);
}

/**
 * Replays a record under the limit first, since `Game.fromRecord` cannot be stopped midway. Other faults are
 * left for it to report.
 */
function refuseIfPastJumpLimit(input: unknown): void {
  if (!isRecord(input)) return;
  const record = parseRecord(input);
  const { board, rules, players, rolls } = record;
  if (!rules.chain && !board.rules?.chain) return;
  let game: Game | undefined;
  try {
    game = new Game({ board, rules, players });
    stopAtJumpLimit(game);
    replay(game, record);
  } catch (error) {
    if (!(error instanceof LaddersError)) throw error;
    if (!game || jumpsIn(game.moves) < terminalLimits.jumpsInGame) return;
    const played = `this record gets there on roll ${game.moves.length} of ${rolls.length}`;
    throw new LaddersError("limit", `A game stops at ${terminalLimits.jumpsInGame} jumps, and ${played}.`);
  }
}
