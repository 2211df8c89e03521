// What the element shows, from a game or from plain properties alike.

import { type Target, targetsIn } from "../board-view/targets.js";
import { Board } from "../engine/board/board.js";
import type { Rules } from "../engine/data/rules.js";
import type { Game } from "../engine/game/game.js";
import { describeResult, describeStatus } from "../text/describe-game.js";
import type { PlayWords } from "../text/language.js";
import type { Properties } from "./types.js";

export interface Source {
  readonly board: Board;
  readonly rules?: Rules;
  readonly players: readonly { readonly name: string; readonly piece?: string | undefined }[];
  readonly squares: readonly number[];
  readonly current: number | null;
  /** Whether the choice that is due is made on this screen. */
  readonly canChoose: boolean;
  targets(words: PlayWords): Target[];
  /** What there is to say that no move has said. */
  status(words: PlayWords): string;
}

/** The present state, or nothing while there is no board. */
export function sourceOf(properties: Partial<Properties>): Source | undefined {
  const { game, board, players = [], squares, current = null, targets = [], localSeats } = properties;
  if (game) return gameSource(game, localSeats);
  if (!board) return undefined;
  return {
    board: Board.from(board),
    players: players.map((player) => (typeof player === "string" ? { name: player } : player)),
    squares: players.map((_, seat) => squares?.[seat] ?? 0),
    current,
    canChoose: !localSeats || (current === null ? localSeats.length > 0 : localSeats.includes(current)),
    targets: ({ boardAloud }) => targets.map((square) => ({ square, label: boardAloud.target(square, square) })),
    status: ({ moves }) => (targets.length > 0 ? moves.choose : ""),
  };
}

function gameSource(game: Game, localSeats: Properties["localSeats"]): Source {
  const { board, rules, players, squares, currentPlayer: player } = game;
  return {
    board,
    rules,
    players,
    squares,
    current: player?.seat ?? null,
    canChoose: player !== null && (localSeats?.includes(player.seat) ?? !player.bot),
    targets: ({ boardAloud }) => targetsIn(game, boardAloud.target),
    status: ({ moves }) => {
      if (game.question || game.pending || (player && !game.canUndo)) return describeStatus(game, undefined, moves);
      return game.endedBy && game.endedBy !== "win" ? describeResult(game, moves) : "";
    },
  };
}
