import { type GameRecord, makeRecord } from "../engine/record/record.js";
import type { GameView } from "../engine/record/view.js";
import { gameOf, type OnlineGame } from "./online-game.js";

export interface OnlineView extends GameView {
  readonly commitment: string;
  readonly seq: number;
  readonly locked: boolean;
  readonly rematch: string | null;
  readonly rematchKeepsSeats?: boolean;
}

/** The engine's view, with what only an online game has. A player's `bot` says who plays the seat now. */
export function viewOf(online: OnlineGame): OnlineView {
  const { commitment, seq, isLocked, rematch, rematchKeepsSeats, members } = online;
  const view = gameOf(online).view();
  const players = view.players.map(({ seat, id, name, piece, square }) => {
    return { seat, id, name, piece, bot: members[seat]?.bot ?? false, square };
  });
  return {
    ...view,
    players,
    commitment,
    seq,
    locked: isLocked,
    rematch,
    ...(rematchKeepsSeats && { rematchKeepsSeats }),
  };
}

/** The record, without the proof that only the server can add. */
export function recordOf(online: OnlineGame): GameRecord {
  return makeRecord(online.board.toJSON(), online.rules, viewOf(online));
}
